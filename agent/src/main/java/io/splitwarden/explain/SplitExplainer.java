package io.splitwarden.explain;

import io.splitwarden.splits.JobSplits;
import java.util.Collections;
import org.apache.hadoop.mapred.JobConf;

/** Works out why a job has its splits, from the splits and the job's settings. */
public final class SplitExplainer {
  private SplitExplainer() {}

  /**
   * Asks for one file's block size, so that every number in the formula is the real one. The job's
   * {@code mapreduce.job.maps} must still be its own hint.
   */
  public static Explanation explain(JobConf conf, JobSplits splits, BlockSizes blockSizes) {
    if (splits.size() == 0) {
      return Explanation.of(
          "0 splits: the input format found no input",
          "Check the input paths. Hadoop skips names that start with _ or a dot.",
          Collections.emptyList(),
          Collections.emptyList());
    }
    Format format = new Format(conf);
    return format.hasFileArithmetic() && splits.file(0) != null
        ? new FileArithmetic(conf, format, splits, blockSizes).explain()
        : new OtherArithmetic(conf, format, splits).explain();
  }
}
