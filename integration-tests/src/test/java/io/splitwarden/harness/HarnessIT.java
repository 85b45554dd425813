package io.splitwarden.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.jobs.WordCount;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobCounter;
import org.junit.jupiter.api.Test;

/** What the other tests take for granted about the cluster. */
class HarnessIT {
  @Test
  void runsAStockJobOnTheNodesThatHoldItsInput() throws Exception {
    Workspace workspace = SharedCluster.workspace("harness");
    Path first = workspace.writeOn(0, "in/first", "oak elm\n");
    Path second = workspace.writeOn(1, "in/second", "oak\n");
    Path out = workspace.path("out");

    YarnJob job = workspace.client().run(WordCount.class, first.getParent(), out).succeeded().job();

    assertThat(workspace.read(out)).containsEntry("part-r-00000", "elm\t1\noak\t2\n");
    assertThat(workspace.fs().getFileStatus(out).getOwner()).isEqualTo("alice");
    assertThat(workspace.fs().getFileBlockLocations(second, 0, 1)[0].getHosts())
        .containsExactly("node2.test");
    assertThat(job.counter(JobCounter.DATA_LOCAL_MAPS)).isPositive();
    assertThat(job.containersStarted()).isEqualTo(4);
    assertThat(job.containersGranted()).isGreaterThanOrEqualTo(4);
    assertThat(job.amLog()).contains("MRAppMaster");
  }
}
