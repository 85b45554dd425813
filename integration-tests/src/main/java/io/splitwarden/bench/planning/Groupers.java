package io.splitwarden.bench.planning;

import io.splitwarden.planner.Packing;
import io.splitwarden.planner.Planner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CommonConfigurationKeysPublic;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.split.TezGroupedSplit;
import org.apache.hadoop.mapreduce.split.TezMapReduceSplitsGrouper;
import org.apache.tez.mapreduce.grouper.TezSplitGrouper;

/** Our planner and Tez's grouper, given the same cap and the same cost for opening a split. */
final class Groupers {
  static final long SPLIT_COST = 1 << 20;

  private Groupers() {}

  /** One planned map: the indexes of its splits, and the hosts that it asks for. */
  record Group(List<Integer> members, List<String> hosts) {}

  static Packing ours(MadeUpSplits splits, int maps) {
    return Planner.pack(splits, maps, SPLIT_COST, Racks::rackOf);
  }

  /** Tez's list builds its elements on demand, and that work is left out of its time. */
  static List<InputSplit> tunedTez(MadeUpSplits splits, int maps)
      throws IOException, InterruptedException {
    Configuration conf = new Configuration(false);
    conf.setInt(TezSplitGrouper.TEZ_GROUPING_SPLIT_COUNT, maps);
    conf.set(
        CommonConfigurationKeysPublic.NET_TOPOLOGY_NODE_SWITCH_MAPPING_IMPL_KEY,
        Racks.class.getName());
    return new TezMapReduceSplitsGrouper()
        .getGroupedSplits(
            conf,
            Collections.unmodifiableList(splits.splits()),
            maps,
            "format",
            split -> split.getLength() + SPLIT_COST);
  }

  static List<Group> groupsOf(Packing packing) {
    return IntStream.range(0, packing.maps())
        .mapToObj(
            map ->
                new Group(
                    IntStream.of(packing.members(map)).boxed().toList(),
                    List.of(packing.hosts(map))))
        .toList();
  }

  static List<Group> groupsOf(List<InputSplit> tezSplits) throws IOException, InterruptedException {
    List<Group> groups = new ArrayList<>();
    for (InputSplit group : tezSplits) {
      List<Integer> members =
          ((TezGroupedSplit) group)
              .getGroupedSplits().stream()
                  .map(member -> (int) ((FileSplit) member).getStart())
                  .toList();
      String[] hosts = group.getLocations();
      groups.add(new Group(members, hosts == null ? List.of() : List.of(hosts)));
    }
    return groups;
  }
}
