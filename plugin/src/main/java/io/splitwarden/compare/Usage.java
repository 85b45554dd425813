package io.splitwarden.compare;

import static io.splitwarden.text.Plain.count;
import static java.util.Locale.ROOT;

import io.splitwarden.command.Durations;
import io.splitwarden.ledger.ContainerCounts;
import io.splitwarden.ledger.ContainersRecord;
import io.splitwarden.ledger.MapLocality;
import io.splitwarden.ledger.TaskKind;
import io.splitwarden.ledger.WarmCounts;
import io.splitwarden.text.Sizes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Puts a ledger's sizes, times and places into sentences. */
final class Usage {
  private static final int SLOWEST_SHOWN = 3;

  private Usage() {}

  static List<String> describe(ContainersRecord ledger) {
    List<String> lines = new ArrayList<>();
    for (TaskKind kind : TaskKind.values()) {
      ContainerCounts counts = ledger.counts(kind);
      if (counts.granted > 0) {
        lines.add(kind.plural() + " size: " + size(counts));
        lines.add(kind.plural() + " time: " + time(counts));
      }
    }
    if (ledger.runningMapLimit > 0 && !ledger.uber) {
      lines.add(
          "running limit: "
              + ledger.runningMapLimit
              + "; at most "
              + count(ledger.maps.peakContainers, "map container")
              + " ran at once");
    }
    if (ledger.reuse != null) {
      addWarm(lines, ledger.reuse);
    }
    if (ledger.maps.used > 0) {
      lines.add("locality: " + locality(ledger.locality, ledger.maps.attempts.first));
    }
    if (!ledger.mapTimes.slowest.isEmpty()) {
      lines.add("slowest maps: " + slowest(ledger));
    }
    return lines;
  }

  private static String size(ContainerCounts counts) {
    String size =
        String.format(
            ROOT,
            "asked for %,d MB and %s, granted %,d MB and %s",
            counts.askedMemoryMb,
            count(counts.askedVcores, "vcore"),
            counts.grantedMemoryMb,
            count(counts.grantedVcores, "vcore"));
    long rounding = counts.grantedMemoryMb - counts.askedMemoryMb;
    return rounding <= 0
        ? size
        : size
            + String.format(
                ROOT,
                "; rounding wastes %,d MB each, %,d MB-seconds in all",
                rounding,
                counts.roundingMbMillis() / 1000);
  }

  private static String time(ContainerCounts counts) {
    return String.format(
        ROOT,
        "%s in containers (%,d MB-seconds), %s of it before a JVM had its task",
        Durations.format(counts.containerMillis),
        counts.memoryMbMillis / 1000,
        Durations.format(counts.startupMillis));
  }

  private static void addWarm(List<String> lines, WarmCounts warm) {
    lines.add("warm containers: " + count(warm.handedOver, "task") + " handed over");
    addReasons(lines, "container", "retired", warm.retired);
    addReasons(lines, "container", "lost", warm.lost);
    addReasons(lines, "JVM", "replaced", warm.freshJvms);
    addReasons(lines, "task", "started again", warm.restartedTasks);
  }

  private static void addReasons(
      List<String> lines, String noun, String fate, Map<String, Long> reasons) {
    reasons.forEach(
        (reason, times) -> lines.add("  " + count(times, noun) + " " + fate + ": " + reason));
  }

  private static String locality(MapLocality locality, long firstRequests) {
    return String.format(
        ROOT,
        "%,d of %s named hosts (%s, %s); of all attempts, %,d ran node-local, %,d rack-local, %,d elsewhere",
        locality.askedWithHosts,
        count(firstRequests, "map"),
        count(locality.hostCount, "host"),
        count(locality.rackCount, "rack"),
        locality.nodeLocal,
        locality.rackLocal,
        locality.offRack);
  }

  private static String slowest(ContainersRecord ledger) {
    return ledger.mapTimes.slowest.stream()
        .limit(SLOWEST_SHOWN)
        .map(
            map ->
                String.format(
                    ROOT,
                    "m_%06d %s for %s",
                    map.task,
                    Durations.format(map.millis),
                    Sizes.format(map.bytes)))
        .collect(Collectors.joining(", "));
  }
}
