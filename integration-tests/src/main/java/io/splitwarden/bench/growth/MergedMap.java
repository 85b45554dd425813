package io.splitwarden.bench.growth;

import com.example.cases.CaseDriver;
import com.example.splits.Numbered;
import com.example.splits.NumberedFormat;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.Workspace;
import io.splitwarden.harness.YarnJob;
import io.splitwarden.policy.JobOptions;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobCounter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.yarn.api.ApplicationConstants;

/** One merged map on YARN. Its members read no file, so that their cost is Splitwarden's own. */
record MergedMap(Workspace workspace) {
  Cost ofMembers(int members, int heapMb) throws IOException, InterruptedException {
    var options = Cost.jvmOptions(heapMb, ApplicationConstants.LOG_DIR_EXPANSION_VAR);
    Path out = workspace.path("out-" + members);
    ClientRun run =
        workspace
            .client()
            .agent()
            .cap(1)
            .define(JobOptions.MERGEABLE, true)
            .define(NumberedFormat.COUNT, members)
            .define(MRJobConfig.MAP_JAVA_OPTS, String.join(" ", options))
            .define(MRJobConfig.IO_SORT_MB, 4)
            .run(CaseDriver.class, Numbered.class.getName(), "NEW", "unused", out)
            .succeeded();
    YarnJob job = run.job();
    if (job.counter(JobCounter.TOTAL_LAUNCHED_MAPS) != 1
        || job.counter(TaskCounter.MAP_INPUT_RECORDS) != members) {
      throw new IllegalStateException("one map did not run every member; see " + run.folder());
    }
    return Cost.of(
        job.counter(JobCounter.MILLIS_MAPS),
        String.join("", job.containerLogs(Cost.GC_LOG).values()));
  }
}
