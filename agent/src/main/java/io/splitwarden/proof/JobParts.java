package io.splitwarden.proof;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/**
 * The internal names of the classes that a job's configuration names. Hadoop's own getters would
 * load the classes, which the client may not have.
 */
final class JobParts {
  static final String OLD = "org/apache/hadoop/mapred/";
  static final String NEW = "org/apache/hadoop/mapreduce/";
  static final String MAP_RUNNER = OLD + "MapRunner";

  final boolean newMapApi;
  final boolean newReduceApi;
  final int reduces;
  private final JobConf job;

  JobParts(JobConf job) {
    this.job = job;
    newMapApi = job.getUseNewMapper();
    reduces = job.getNumReduceTasks();
    newReduceApi = reduces == 0 ? newMapApi : job.getUseNewReducer();
  }

  private @Nullable String named(String key) {
    String name = job.getTrimmed(key);
    return name == null || name.isEmpty() ? null : name.replace('.', '/');
  }

  private String named(String key, String otherwise) {
    String name = named(key);
    return name == null ? otherwise : name;
  }

  private String inputFormat() {
    return newMapApi
        ? named("mapreduce.job.inputformat.class", NEW + "lib/input/TextInputFormat")
        : named("mapred.input.format.class", OLD + "TextInputFormat");
  }

  boolean hasMultipleInputs() {
    return isHadoops(inputFormat(), "DelegatingInputFormat");
  }

  /** The job's input format, or those that MultipleInputs delegates to. */
  Set<String> inputFormats() {
    Set<String> formats = new LinkedHashSet<>();
    if (hasMultipleInputs()) {
      formats.addAll(byPath("mapreduce.input.multipleinputs.dir.formats"));
    } else {
      formats.add(inputFormat());
    }
    return formats;
  }

  /** The job's mapper, or those that MultipleInputs and ChainMapper delegate to. */
  Set<String> mappers() {
    Set<String> mappers = new LinkedHashSet<>();
    mappers.add(
        newMapApi
            ? named("mapreduce.job.map.class", NEW + "Mapper")
            : named("mapred.mapper.class", OLD + "lib/IdentityMapper"));
    if (mappers.removeIf(mapper -> isHadoops(mapper, "DelegatingMapper"))) {
      mappers.addAll(byPath("mapreduce.input.multipleinputs.dir.mappers"));
    }
    if (mappers.removeIf(mapper -> isHadoops(mapper, "ChainMapper"))) {
      mappers.addAll(chainedMappers("mapreduce.chain.mapper"));
    }
    return mappers;
  }

  boolean chainsMappers() {
    return job.getInt("mapreduce.chain.mapper.size", 0) > 0;
  }

  String mapRunner() {
    return newMapApi ? MAP_RUNNER : named("mapred.map.runner.class", MAP_RUNNER);
  }

  String partitioner() {
    return newMapApi
        ? named("mapreduce.job.partitioner.class", NEW + "lib/partition/HashPartitioner")
        : named("mapred.partitioner.class", OLD + "lib/HashPartitioner");
  }

  /** Hadoop runs an old-API combiner if there is one, whichever API the job uses. */
  @Nullable String combiner() {
    String old = named("mapred.combiner.class");
    return old == null ? named("mapreduce.job.combine.class") : old;
  }

  /** The job's reducer, or the reducer and mappers of a ChainReducer. */
  List<String> reducers() {
    String reducer =
        newReduceApi
            ? named("mapreduce.job.reduce.class", NEW + "Reducer")
            : named("mapred.reducer.class", OLD + "lib/IdentityReducer");
    List<String> chain = new ArrayList<>();
    if (isHadoops(reducer, "ChainReducer")) {
      chain.add(named("mapreduce.chain.reducer.reducer.class", reducer));
      chain.addAll(chainedMappers("mapreduce.chain.reducer"));
    } else {
      chain.add(reducer);
    }
    return chain;
  }

  /** The job's output format, or the one that LazyOutputFormat delegates to. */
  String outputFormat() {
    String format =
        newReduceApi
            ? named("mapreduce.job.outputformat.class", NEW + "lib/output/TextOutputFormat")
            : named("mapred.output.format.class", OLD + "TextOutputFormat");
    return isHadoops(format, "LazyOutputFormat")
        ? named("mapreduce.output.lazyoutputformat.outputformat", format)
        : format;
  }

  String mapOutputKey() {
    return named(
        "mapreduce.map.output.key.class",
        named("mapreduce.job.output.key.class", "org/apache/hadoop/io/LongWritable"));
  }

  String mapOutputValue() {
    return named(
        "mapreduce.map.output.value.class",
        named("mapreduce.job.output.value.class", "org/apache/hadoop/io/Text"));
  }

  /** The comparators that a map sorts and combines with, if the job names any. */
  Set<String> mapComparators() {
    return allNamed(
        "mapreduce.job.output.key.comparator.class",
        "mapreduce.job.combiner.group.comparator.class");
  }

  Set<String> reduceComparators() {
    return allNamed(
        "mapreduce.job.output.key.comparator.class", "mapreduce.job.output.group.comparator.class");
  }

  private Set<String> allNamed(String... keys) {
    Set<String> names = new LinkedHashSet<>();
    for (String key : keys) {
      String name = named(key);
      if (name != null) {
        names.add(name);
      }
    }
    return names;
  }

  private List<String> byPath(String key) {
    List<String> names = new ArrayList<>();
    for (String pathAndClass : job.getTrimmedStrings(key)) {
      names.add(pathAndClass.substring(pathAndClass.lastIndexOf(';') + 1).replace('.', '/'));
    }
    return names;
  }

  private List<String> chainedMappers(String prefix) {
    List<String> names = new ArrayList<>();
    for (int i = 0; i < job.getInt(prefix + ".size", 0); i++) {
      String name = named(prefix + ".mapper.class." + i);
      if (name == null) {
        break;
      }
      names.add(name);
    }
    return names;
  }

  static boolean isHadoops(String name, String simpleName) {
    return (name.startsWith(OLD + "lib/") || name.startsWith(NEW + "lib/"))
        && name.endsWith("/" + simpleName);
  }
}
