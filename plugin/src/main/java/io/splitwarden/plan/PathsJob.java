package io.splitwarden.plan;

import io.splitwarden.site.JobDescriptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.jspecify.annotations.Nullable;

/** The job that {@code plan PATH...} stands for: the given input, and defaults for the rest. */
final class PathsJob {
  private static final String NEW_MAPPER = "mapred.mapper.new-api";
  private static final String OLD_MAPPER_CLASS = "mapred.mapper.class";

  private PathsJob() {}

  static Job of(Configuration settings, @Nullable String format, List<String> paths)
      throws IOException {
    Job job = Job.getInstance(settings);
    Configuration conf = job.getConfiguration();
    if (format != null) {
      use(load(format.trim(), conf), conf);
    } else if (paths.isEmpty() && conf.get(FileInputFormat.INPUT_DIR) == null) {
      throw new IllegalArgumentException("give input paths, or a driver with --jar; see --help");
    }
    boolean oldClasses =
        conf.get(OLD_MAPPER_CLASS) != null || conf.get(JobDescriptions.OLD_INPUT_FORMAT) != null;
    conf.setBooleanIfUnset(NEW_MAPPER, !oldClasses);
    conf.setBooleanIfUnset("mapred.reducer.new-api", JobDescriptions.usesNewApi(conf));
    List<Path> inputs = new ArrayList<>();
    for (String given : paths) {
      inputs.addAll(pathsIn(given, conf));
    }
    if (!inputs.isEmpty()) {
      FileInputFormat.setInputPaths(job, inputs.toArray(new Path[0]));
    }
    return job;
  }

  /** Commas separate paths, as in Hadoop's {@code -input}, unless a file has them in its name. */
  private static List<Path> pathsIn(String given, Configuration conf) throws IOException {
    Path path = new Path(given);
    // A second scheme would make the whole an invalid name, so such a list is not looked up.
    if (!given.contains(",")
        || (!given.matches(".*,.*:.*") && path.getFileSystem(conf).exists(path))) {
      return Collections.singletonList(path);
    }
    Job scratch = Job.getInstance(conf);
    FileInputFormat.setInputPaths(scratch, given);
    return Arrays.asList(FileInputFormat.getInputPaths(scratch));
  }

  static boolean namesMapper(Configuration conf) {
    return conf.get(OLD_MAPPER_CLASS) != null || conf.get(MRJobConfig.MAP_CLASS_ATTR) != null;
  }

  private static Class<?> load(String format, Configuration conf) {
    try {
      return conf.getClassByName(format);
    } catch (ClassNotFoundException e) {
      throw new IllegalArgumentException(
          "--input-format "
              + format
              + ": no such class; give its full name, and its jar with -libjars",
          e);
    }
  }

  private static void use(Class<?> format, Configuration conf) {
    // The old API's combining formats extend the new API's, so the old interface decides.
    boolean old = org.apache.hadoop.mapred.InputFormat.class.isAssignableFrom(format);
    if (!old && !InputFormat.class.isAssignableFrom(format)) {
      throw new IllegalArgumentException(
          "--input-format " + format.getName() + ": not an InputFormat of either API");
    }
    conf.set(
        old ? JobDescriptions.OLD_INPUT_FORMAT : MRJobConfig.INPUT_FORMAT_CLASS_ATTR,
        format.getName());
    conf.setBoolean(NEW_MAPPER, !old);
  }
}
