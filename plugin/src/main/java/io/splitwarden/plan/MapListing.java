package io.splitwarden.plan;

import io.splitwarden.planner.Packing;
import io.splitwarden.splits.FileRange;
import io.splitwarden.splits.JobSplits;
import io.splitwarden.submit.JobPlan;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One map task and the splits that it reads, in order. */
final class MapListing {
  final int task;
  final long bytes;
  final String[] hosts;
  final List<Split> splits = new ArrayList<>();

  private MapListing(JobPlan plan, int task) {
    this.task = task;
    hosts = plan.hostsOfMap(task);
    Packing packing = plan.packing().orElse(null);
    bytes = packing == null ? Math.max(0, plan.splits().length(task)) : packing.bytes(task);
    for (int split : packing == null ? new int[] {task} : packing.members(task)) {
      splits.add(new Split(plan.splits(), split));
    }
  }

  static List<MapListing> of(JobPlan plan) {
    int tasks = plan.packing().map(Packing::maps).orElse(plan.splits().size());
    List<MapListing> maps = new ArrayList<>();
    for (int task = 0; task < tasks; task++) {
      maps.add(new MapListing(plan, task));
    }
    return maps;
  }

  /** A range of a file; or, for any other split, what it says of itself. */
  static final class Split {
    final @Nullable String path;
    final @Nullable Long start;
    final long length;
    final @Nullable String description;

    Split(JobSplits splits, int index) {
      FileRange file = splits.file(index);
      path = file == null ? null : file.path().toString();
      start = file == null ? null : file.start();
      length = splits.length(index);
      description = file == null ? String.valueOf(splits.get(index)) : null;
    }
  }
}
