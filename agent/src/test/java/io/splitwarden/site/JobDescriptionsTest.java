package io.splitwarden.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.junit.jupiter.api.Test;

class JobDescriptionsTest {
  @Test
  void inputPathsComeFromEveryInputAndHoldNoPassword() throws IOException {
    Configuration job = new Configuration(false);
    job.set(FileInputFormat.INPUT_DIR, "s3a://key:se/cret@bucket/a,hdfs://nn:8020/b\\,c@d");
    job.set("mapreduce.input.multipleinputs.dir.formats", "/e;org.Format");
    assertThat(JobDescriptions.facts(job).inputPaths())
        .containsExactly("s3a://bucket/a", "hdfs://nn:8020/b,c@d", "/e");
  }
}
