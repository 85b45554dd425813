package io.splitwarden.splits;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.split.JobSplitWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SplitMetadataTest {
  private static final String LIMIT = "mapreduce.job.split.metainfo.maxsize";

  @Test
  void knowsToTheByteWhatHadoopWrites(@TempDir File folder)
      throws IOException, InterruptedException {
    Configuration conf = new Configuration();
    InputSplit[] splits = new InputSplit[700];
    Arrays.setAll(
        splits,
        i -> new FileSplit(new Path("/in/f" + i), 0, 97L * i, new String[] {"h" + i, "nœud"}));
    JobSplitWriter.createSplitFiles(
        new Path(folder.toURI()), conf, FileSystem.getLocal(conf), splits);
    long written = new File(folder, "job.splitmetainfo").length();

    conf.setLong(LIMIT, written);
    assertThat(new SplitMetadata(JobSplits.of(splits, true), conf).mapsThatFit()).isEmpty();
    conf.setLong(LIMIT, written - 1);
    assertThat(new SplitMetadata(JobSplits.of(splits, true), conf).mapsThatFit().orElseThrow())
        .isBetween(100, 699);
    conf.setLong(LIMIT, -1);
    assertThat(new SplitMetadata(JobSplits.of(splits, true), conf).mapsThatFit()).isEmpty();
  }
}
