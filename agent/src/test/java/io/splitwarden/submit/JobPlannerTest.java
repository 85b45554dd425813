package io.splitwarden.submit;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.explain.BlockSizes;
import io.splitwarden.ladder.Action;
import io.splitwarden.policy.JobOptions;
import io.splitwarden.site.PolicyFiles;
import io.splitwarden.splits.JobSplits;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Arrays;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class JobPlannerTest {
  private final JobConf conf = new JobConf();

  @BeforeEach
  void describeAJobOnYarn() {
    conf.set(MRConfig.FRAMEWORK_NAME, MRConfig.YARN_FRAMEWORK_NAME);
    conf.setUseNewMapper(true);
    conf.setUseNewReducer(true);
  }

  private JobPlan planUnderACapOfTwo(int splitCount) throws IOException {
    return plan(splitCount, Map.of("splitwarden.mode", "cap", "splitwarden.max-maps", "2"));
  }

  private JobPlan plan(int splitCount, Map<String, String> policy) throws IOException {
    Object[] splits = new Object[splitCount];
    Arrays.fill(splits, new FileSplit(new Path("/in/file"), 0, 10, new String[0]));
    return JobPlanner.plan(
        Job.getInstance(conf),
        JobSplits.of(splits, true),
        PolicyFiles.parse("site.xml", policy),
        BlockSizes.UNKNOWN);
  }

  @Test
  void mergingLeavesTheJobsOwnUberDecisionAsItWas() throws IOException {
    conf.setBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, true);
    JobPlan small = planUnderACapOfTwo(9);
    JobPlan large = planUnderACapOfTwo(10);

    assertThat(small.decision().action()).isEqualTo(Action.MERGE);
    assertThat(small.uber()).isTrue();
    assertThat(large.decision().action()).isEqualTo(Action.MERGE);
    assertThat(large.uber()).isFalse();
  }

  @Test
  void anUberJobThatCannotMergeIsLeftAlone() throws IOException {
    conf.setBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, true);
    conf.setBoolean(JobOptions.MERGEABLE, false);

    assertThat(planUnderACapOfTwo(9).decision().action()).isEqualTo(Action.NONE);
    assertThat(planUnderACapOfTwo(10).decision().action()).isEqualTo(Action.REUSE);
  }

  @Test
  void anUberJobIsNotCut() throws IOException {
    try (ServerSocket soonClosed = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      conf.set("yarn.resourcemanager.address", "127.0.0.1:" + soonClosed.getLocalPort());
    }
    conf.setBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, true);
    JobPlan plan = plan(1, Map.of("splitwarden.mode", "rebalance", "splitwarden.target-size", "1"));

    assertThat(plan.record().cut.possible).isTrue();
    assertThat(plan.record().cutSplits).isZero();
    assertThat(plan.uber()).isTrue();
  }

  @Test
  void tooManySplitsAreNotMergedWhoeverVouches() throws IOException {
    conf.setBoolean(JobOptions.MERGEABLE, true);
    conf.setInt("mapreduce.job.split.metainfo.maxsize", -1);
    JobPlan plan = planUnderACapOfTwo(10_000_001);

    assertThat(plan.decision().action()).isEqualTo(Action.REUSE);
    assertThat(plan.decision().reason()).contains("at most 10,000,000 splits");
  }
}
