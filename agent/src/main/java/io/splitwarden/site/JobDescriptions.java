package io.splitwarden.site;

import io.splitwarden.policy.JobFacts;
import io.splitwarden.policy.JobOptions;
import io.splitwarden.policy.Policy;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.StringUtils;

/** Reads what the policy needs to know out of a job's configuration. */
public final class JobDescriptions {
  /** Where the old API names its input format. */
  public static final String OLD_INPUT_FORMAT = "mapred.input.format.class";

  public static final String MAX_MAP = "mapreduce.job.max.map";

  private static final String MULTIPLE_INPUTS = "mapreduce.input.multipleinputs.dir.formats";

  private JobDescriptions() {}

  /** The job as the current user submits it, in the queue that it asks for. */
  public static JobFacts facts(Configuration job) throws IOException {
    UserGroupInformation user = UserGroupInformation.getCurrentUser();
    String queue = job.getTrimmed(MRJobConfig.QUEUE_NAME, JobConf.DEFAULT_QUEUE_NAME);
    return JobFacts.builder(user.getShortUserName(), queue)
        .groups(Arrays.asList(user.getGroupNames()))
        .jobName(job.get(MRJobConfig.JOB_NAME, ""))
        .inputFormat(inputFormat(job))
        .inputPaths(inputPaths(job))
        .build();
  }

  /** The most maps with which Hadoop itself lets the job be submitted. */
  public static int mostMaps(Configuration job) {
    int limit = job.getInt(MAX_MAP, -1);
    return limit < 0 ? Integer.MAX_VALUE : limit;
  }

  /** The job's own {@code splitwarden.} settings. */
  public static JobOptions options(Configuration job, Policy policy) {
    Map<String, String> properties = new HashMap<>();
    for (Map.Entry<String, String> property : job) {
      String key = property.getKey();
      if (key.regionMatches(true, 0, Policy.PREFIX, 0, Policy.PREFIX.length())
          && !key.equals(Handover.KEY)) {
        properties.put(key, property.getValue());
      }
    }
    return JobOptions.parse(properties, policy);
  }

  /** Whether the map side uses the {@code mapreduce} API. */
  public static boolean usesNewApi(Configuration job) {
    return job.getBoolean("mapred.mapper.new-api", false);
  }

  /** Whether the job goes to YARN rather than to the local job runner. */
  public static boolean runsOnYarn(Configuration job) {
    return !job.get(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME)
        .equals(MRConfig.LOCAL_FRAMEWORK_NAME);
  }

  /** The class name, without loading the class. */
  public static String inputFormat(Configuration job) {
    return usesNewApi(job)
        ? job.getTrimmed(
            MRJobConfig.INPUT_FORMAT_CLASS_ATTR,
            "org.apache.hadoop.mapreduce.lib.input.TextInputFormat")
        : job.getTrimmed(OLD_INPUT_FORMAT, "org.apache.hadoop.mapred.TextInputFormat");
  }

  /** Whether the job is of a known kind whose maps wait for each other, so no cap can serve it. */
  public static boolean needsAllMapsAtOnce(Configuration job) {
    String classes = inputFormat(job) + " " + job.get(MRJobConfig.MAP_CLASS_ATTR, "");
    return classes.contains("org.apache.giraph.") || classes.contains("ml.shifu.guagua.");
  }

  private static List<String> inputPaths(Configuration job) {
    List<String> paths = new ArrayList<>();
    for (String path : StringUtils.split(job.get(FileInputFormat.INPUT_DIR, ""))) {
      paths.add(withoutUserInfo(StringUtils.unEscapeString(path)));
    }
    for (String pathAndFormat : job.getTrimmedStrings(MULTIPLE_INPUTS)) {
      paths.add(withoutUserInfo(pathAndFormat.replaceFirst(";[^;]*$", "")));
    }
    return paths;
  }

  /** Object-store and FTP addresses may carry a password. */
  private static String withoutUserInfo(String path) {
    return path.replaceFirst("://[^/@:]*:(?!\\d+/)[^@]*@", "://");
  }
}
