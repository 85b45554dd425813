package io.splitwarden.explain;

import io.splitwarden.splits.JobSplits;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.OptionalLong;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;

/** A job over local files that have a length and no data, with blocks of 128 MiB. */
final class SparseInput {
  static final String MIN = "mapreduce.input.fileinputformat.split.minsize";
  static final String MAX = "mapreduce.input.fileinputformat.split.maxsize";
  static final String HINT = "mapreduce.job.maps";
  static final long LARGE = 311_349_250;

  final JobConf conf = new JobConf();
  private final Path folder;

  SparseInput(Path folder, boolean newApi) {
    this.folder = folder;
    conf.setUseNewMapper(newApi);
    // A cached file system would keep another test's block size.
    conf.setBoolean("fs.file.impl.disable.cache", true);
    conf.setLong("fs.local.block.size", 128 << 20);
    FileInputFormat.setInputPaths(conf, folder.toString());
  }

  SparseInput file(String name, long length) throws IOException {
    try (var file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
      file.setLength(length);
    }
    return this;
  }

  SparseInput set(String key, Object value) {
    conf.set(key, value.toString(), "from command line");
    return this;
  }

  SparseInput format(Class<?> format) {
    return set(
        conf.getUseNewMapper() ? "mapreduce.job.inputformat.class" : "mapred.input.format.class",
        format.getName());
  }

  JobSplits splits() throws Exception {
    return JobSplits.generate(Job.getInstance(conf));
  }

  Explanation explain() throws Exception {
    return SplitExplainer.explain(
        conf, splits(), file -> OptionalLong.of(conf.getLong("fs.local.block.size", 0)));
  }
}
