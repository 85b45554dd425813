package io.splitwarden.proof;

import io.splitwarden.merge.MergedJob;
import io.splitwarden.merge.MergedSplitWriter;
import io.splitwarden.site.Handover;
import io.splitwarden.submit.JobPlan;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.mapred.JobConf;

/**
 * Runs a job's maps as {@link MemoryTask}s, each in a new class loader over the folder. The output
 * is the total for each file and key.
 */
record MemoryJob(JobConf job, Path folder) {
  Map<String, Map<String, Integer>> runAsStock(Object[] splits) throws Exception {
    return run(job, splits);
  }

  /** Merged maps run through the real runtime, from a real member file. */
  Map<String, Map<String, Integer>> runAsPlanned(JobPlan plan) throws Exception {
    if (plan.packing().isEmpty()) {
      return run(job, plan.splits().toArray());
    }
    JobConf conf = new JobConf(job);
    var submitDir = new org.apache.hadoop.fs.Path(folder.toUri());
    Object[] merged =
        new MergedSplitWriter(plan.splits(), conf)
            .write(submitDir, plan.packing().get(), plan::hostsOfMap, plan.record().merge.possible);
    Handover handover = new Handover();
    MergedJob.wrap(conf, handover.edits);
    conf.set(Handover.KEY, handover.encode());
    conf.set("mapreduce.job.dir", submitDir.toString());
    return run(conf, merged);
  }

  private Map<String, Map<String, Integer>> run(JobConf conf, Object[] splits) throws Exception {
    Map<String, Map<String, Integer>> files = new TreeMap<>();
    for (int task = 0; task < splits.length; task++) {
      try (URLClassLoader fresh = Javac.loader(folder)) {
        new MemoryTask(conf, fresh, task, splits[task]).runInto(files);
      }
    }
    return files;
  }
}
