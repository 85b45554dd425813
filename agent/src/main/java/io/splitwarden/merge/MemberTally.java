package io.splitwarden.merge;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.TaskCounter;

/** Counts input records and progress for members, as Hadoop's tracking reader does for a task. */
final class MemberTally {
  private final MergedSplit merged;
  private final OuterTask outer;
  private final Counter inputRecords;
  private long finishedWeight;
  private long runningWeight;

  MemberTally(MergedSplit merged, OuterTask outer) {
    this.merged = merged;
    this.outer = outer;
    inputRecords = outer.counter(TaskCounter.MAP_INPUT_RECORDS);
  }

  void memberStarts(Member member) throws IOException, InterruptedException {
    finishedWeight += runningWeight;
    runningWeight = Member.weightOf(member.length);
    advance(0);
  }

  /** Passes on what the member's reader answered. */
  boolean afterRead(boolean gotRecord, float memberProgress)
      throws IOException, InterruptedException {
    if (gotRecord) {
      inputRecords.increment(1);
    }
    advance(memberProgress);
    return gotRecord;
  }

  private void advance(float memberProgress) throws IOException, InterruptedException {
    float within = memberProgress > 0 ? Math.min(1, memberProgress) : 0;
    merged.setProgress(
        (float) ((finishedWeight + (double) within * runningWeight) / merged.weight()));
    outer.publishProgress();
  }
}
