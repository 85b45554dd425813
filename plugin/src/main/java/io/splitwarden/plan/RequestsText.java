package io.splitwarden.plan;

import static io.splitwarden.text.Plain.count;

import io.splitwarden.command.Table;
import io.splitwarden.plan.PlanReport.Queue;
import io.splitwarden.plan.Requests.Ask;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The container requests and the queue, in words. */
final class RequestsText {
  private static final int PLACES_SHOWN = 8;

  private RequestsText() {}

  static Table table(Requests requests) {
    Table table = new Table("", ">Tasks", ">Containers", ">At once", "Asked", "Granted");
    row(table, "AM", requests.appMaster);
    row(table, "Maps", requests.maps);
    row(table, "Reduces", requests.reduces);
    return table;
  }

  private static void row(Table table, String kind, Ask ask) {
    table.row(
        kind,
        ask.tasks,
        ask.containers,
        ask.firstAsk,
        size(ask.askedMemoryMb, ask.askedVcores),
        size(ask.grantedMemoryMb, ask.grantedVcores));
  }

  private static String size(long memoryMb, long vcores) {
    return String.format(Locale.ROOT, "%,d MB, %s", memoryMb, count(vcores, "vcore"));
  }

  static List<String> remarks(Requests requests) {
    List<String> lines = new ArrayList<>(requests.warnings);
    if (requests.local) {
      lines.add(
          "The local job runner uses no containers: the table has one for each task. For the plan on YARN, add -D mapreduce.framework.name=yarn.");
    }
    if (requests.uber) {
      lines.add("The tasks run inside the AM (uber mode).");
    } else if (requests.locality.hosts.isEmpty()) {
      lines.add("No map asks for a particular host.");
    } else if (requests.locality.hosts.keySet().equals(Collections.singleton("localhost"))) {
      lines.add("The maps name only localhost, which says nothing about where their data is.");
    } else {
      lines.add("Maps by host: " + commonest(requests.locality.hosts));
      lines.add("Maps by rack: " + commonest(requests.locality.racks));
    }
    return lines;
  }

  private static String commonest(Map<String, Integer> places) {
    String shown =
        places.entrySet().stream()
            .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
            .limit(PLACES_SHOWN)
            .map(place -> place.getKey() + " " + place.getValue())
            .collect(Collectors.joining(", "));
    return places.size() > PLACES_SHOWN
        ? shown + " and " + (places.size() - PLACES_SHOWN) + " more"
        : shown;
  }

  static String capacity(Queue queue) {
    return "Queue "
        + queue.name
        + " has "
        + Math.round(100 * queue.share)
        + "% of the cluster ("
        + size(queue.memoryMb, queue.vcores)
        + "): room for "
        + count(queue.slots, "map")
        + " beside the AM"
        + (queue.clusterSlots > queue.slots
            ? ", or " + queue.clusterSlots + " if it may borrow."
            : ".");
  }

  static String waves(Queue queue) {
    return "The maps run in "
        + count(queue.waves, "wave")
        + ", "
        + queue.mapsAtOnce
        + " at a time.";
  }
}
