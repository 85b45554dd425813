package io.splitwarden.proof;

import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;

/** Builds a job from the source of a mapper {@code M} and the names of the classes nested in it. */
final class Roles {
  /** A nested class's name, and the keys that name its role in the new and in the old API. */
  private static final String[][] KEYS = {
    {"Part", "mapreduce.job.partitioner.class", "mapred.partitioner.class"},
    {"Combine", "mapreduce.job.combine.class", "mapred.combiner.class"},
    {"Reduce", "mapreduce.job.reduce.class", "mapred.reducer.class"},
    {"In", "mapreduce.job.inputformat.class", "mapred.input.format.class"},
    {"Out", "mapreduce.job.outputformat.class", "mapred.output.format.class"},
    {
      "Order",
      "mapreduce.job.output.key.comparator.class",
      "mapreduce.job.output.key.comparator.class"
    },
    {"Key", "mapreduce.map.output.key.class", "mapreduce.map.output.key.class"},
    {"Value", "mapreduce.map.output.value.class", "mapreduce.map.output.value.class"},
  };

  private static final String THROWS = " throws IOException, InterruptedException {";

  private static final JobConf DEFAULTS = new JobConf();

  private Roles() {}

  static String mapperSource(boolean oldApi, String body) {
    if (oldApi) {
      return Javac.OLD_API
          + "public class M extends MapReduceBase implements Mapper<Object, Text, Object, Object> {"
          + body.replace(
                  "map {",
                  "public void map(Object key, Text line, OutputCollector<Object, Object> out, Reporter reporter) throws IOException {")
              .replace(
                  "reduce {",
                  "public void reduce(Text key, Iterator<Text> values, OutputCollector<Text, Text> out, Reporter reporter) throws IOException {")
          + "}";
    }
    return Javac.NEW_API
        + "public class M extends Mapper<Object, Text, Object, Object> {"
        + body.replace("map {", "public void map(Object key, Text line, Context out)" + THROWS)
            .replace(
                "reduce {",
                "public void reduce(Text key, Iterable<Text> values, Context out)" + THROWS)
            .replaceAll("(setup|cleanup) \\{", "public void $1(Context out)" + THROWS)
        + "}";
  }

  static JobConf configure(String packageName, String source, boolean oldApi) {
    JobConf job = blankJob(oldApi);
    job.set(oldApi ? "mapred.mapper.class" : "mapreduce.job.map.class", packageName + ".M");
    for (String[] role : KEYS) {
      if (source.contains("class " + role[0] + " ")) {
        job.set(role[oldApi ? 2 : 1], packageName + ".M$" + role[0]);
      }
    }
    return job;
  }

  static JobConf blankJob(boolean oldApi) {
    // This parses the defaults, which each copy would otherwise do again.
    DEFAULTS.size();
    JobConf job = new JobConf(DEFAULTS);
    job.setUseNewMapper(!oldApi);
    job.setUseNewReducer(!oldApi);
    job.setNumReduceTasks(2);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    return job;
  }

  static Class<?> fileSplit(boolean oldApi) {
    return oldApi
        ? org.apache.hadoop.mapred.FileSplit.class
        : org.apache.hadoop.mapreduce.lib.input.FileSplit.class;
  }
}
