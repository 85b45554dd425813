package io.splitwarden.agent;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SplitwardenAgentTest {
  @ParameterizedTest
  @CsvSource({
    "org.apache.hadoop.fs.FsShell -ls /, false",
    "org.apache.hadoop.hdfs.tools.DFSck /, false",
    "org.apache.hadoop.yarn.client.cli.ApplicationCLI application -list, false",
    "org.apache.hadoop.tools.DistCp /a /b, true",
    "org.apache.hadoop.mapred.JobClient -submit job.xml, true",
    "org.apache.hadoop.util.RunJar job.jar org.apache.hadoop.fs.FsShell -ls, true",
    "'', true"
  })
  void onlyHadoopsOwnShellsGoUnwatched(String command, boolean watched) {
    assertThat(SplitwardenAgent.maySubmit(command)).isEqualTo(watched);
  }
}
