package io.splitwarden.rebalance;

import io.splitwarden.site.Edits;
import io.splitwarden.site.UberRules;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.StringUtils;
import org.apache.hadoop.yarn.conf.YarnConfiguration;

/** Whether a job's tasks would find in the AM's JVM all that their own JVMs would give them. */
public final class AppMasterFit {
  private static final Pattern HEAP = Pattern.compile("-Xmx(\\d{1,13}[kKmMgG]?)(\\s|$)");

  /** Options that tune a JVM without changing what code computes in it. */
  private static final Pattern NEUTRAL_OPTION =
      Pattern.compile(
          "|-Xm[xsn].*|-XX:.*|-Xlog.*|-Xshare.*|-verbose.*|-server|-javaagent:.*splitwarden.*"
              + "|-D(java.net.preferIPv4Stack|hadoop.metrics.log.level|hdp.version)=.*");

  /** Keys that place tasks on other nodes than the AM, or give them what it lacks. */
  private static final Pattern TASKS_ONLY_KEY =
      Pattern.compile(
          "mapreduce\\.(map|reduce)\\.(node-label-expression|resource\\..*|env\\..*)"
              + "|yarn\\.app\\.mapreduce\\.am\\.(node-label-expression|env\\..*)");

  /** A task that names no heap size gets 0.8 of its container; about as much has to do. */
  private static final double DEFAULT_HEAP_SHARE = 0.75;

  private AppMasterFit() {}

  /** Whether uber mode could serve this job, and no one has turned it off. */
  public static boolean isOpenQuestion(JobConf job) {
    // A task that fails in the AM is retried by a second one, which encrypted spills rule out.
    return !job.getBoolean(MRJobConfig.MR_ENCRYPTED_INTERMEDIATE_DATA, false)
        && job.getInt(MRJobConfig.MR_AM_MAX_ATTEMPTS, MRJobConfig.DEFAULT_MR_AM_MAX_ATTEMPTS) > 1
        && job.getInt(
                YarnConfiguration.RM_AM_MAX_ATTEMPTS, YarnConfiguration.DEFAULT_RM_AM_MAX_ATTEMPTS)
            > 1
        && job.getNumReduceTasks() <= 1
        && !Edits.setByAnyone(job, MRJobConfig.JOB_UBERTASK_MAXBYTES)
        && (UberRules.askedFor(job) || !Edits.setByAnyone(job, MRJobConfig.JOB_UBERTASK_ENABLE));
  }

  /** Whether the AM has the tasks' memory, cores, JVM options and environment. */
  public static boolean environmentMatches(JobConf job) throws IOException {
    for (Map.Entry<String, String> property : job) {
      if (TASKS_ONLY_KEY.matcher(property.getKey()).matches()) {
        return false;
      }
    }
    // Only a task's own JVM moves to the job's working folder.
    FileSystem fs = FileSystem.get(job);
    String workingDir = job.get(MRJobConfig.WORKING_DIR);
    return (workingDir == null || fs.getHomeDirectory().toString().equals(workingDir))
        && !job.getProfileEnabled()
        && matches(job, "map")
        && matches(job, "reduce");
  }

  private static boolean matches(JobConf job, String kind) {
    String prefix = "mapreduce." + kind;
    String taskOptions =
        job.get("mapreduce.admin." + kind + ".child.java.opts", "")
            + " "
            + job.get(prefix + ".java.opts", job.get(JobConf.MAPRED_TASK_JAVA_OPTS, ""));
    String masterOptions =
        job.get(MRJobConfig.MR_AM_ADMIN_COMMAND_OPTS, "")
            + " "
            + job.get(MRJobConfig.MR_AM_COMMAND_OPTS, MRJobConfig.DEFAULT_MR_AM_COMMAND_OPTS);
    int requestedMb = job.getInt(prefix + ".memory.mb", -1);
    int taskMb = requestedMb > 0 ? requestedMb : MRJobConfig.DEFAULT_MAP_MEMORY_MB;
    long taskHeap = heapBytes(taskOptions, (long) (DEFAULT_HEAP_SHARE * taskMb) << 20);
    String taskVariables =
        job.get(MRJobConfig.MAPRED_ADMIN_USER_ENV, "")
            + ","
            + job.get(prefix + ".env", job.get(JobConf.MAPRED_TASK_ENV, ""));
    String masterVariables =
        job.get(MRJobConfig.MR_AM_ADMIN_USER_ENV, "") + "," + job.get(MRJobConfig.MR_AM_ENV, "");
    return taskMb <= job.getInt(MRJobConfig.MR_AM_VMEM_MB, MRJobConfig.DEFAULT_MR_AM_VMEM_MB)
        && job.getInt(prefix + ".cpu.vcores", 1) <= job.getInt(MRJobConfig.MR_AM_CPU_VCORES, 1)
        && taskHeap <= heapBytes(masterOptions, 0)
        && significantOptions(taskOptions).equals(significantOptions(masterOptions))
        && significantVariables(taskVariables).equals(significantVariables(masterVariables));
  }

  private static long heapBytes(String options, long otherwise) {
    long bytes = otherwise;
    for (Matcher heap = HEAP.matcher(options); heap.find(); ) {
      bytes = StringUtils.TraditionalBinaryPrefix.string2long(heap.group(1));
    }
    return bytes;
  }

  private static Set<String> significantOptions(String options) {
    Set<String> words = new HashSet<>(Arrays.asList(options.split("\\s+", -1)));
    words.removeIf(word -> NEUTRAL_OPTION.matcher(word).matches());
    return words;
  }

  private static Set<String> significantVariables(String assignments) {
    Set<String> variables = new HashSet<>(StringUtils.getTrimmedStringCollection(assignments));
    variables.removeIf(each -> each.isEmpty() || each.startsWith("HADOOP_MAPRED_HOME="));
    return variables;
  }
}
