package io.splitwarden.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Collections;
import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.Test;

class QueueCapacityTest {
  private final JobConf job = new JobConf();

  private QueueCapacity onFourNodes(long memoryMb, long vcores, double share) {
    return new QueueCapacity(
        job, Collections.nCopies(4, ContainerSize.of(memoryMb, vcores)), share);
  }

  @Test
  void slotsAreWhatTheShareHoldsBesideTheAm() {
    QueueCapacity half = onFourNodes(8192, 2, 0.5);
    assertThat(half.memoryMb()).isEqualTo(16384);
    assertThat(half.vcores()).isEqualTo(4);
    assertThat(half.slots()).isEqualTo(14);
    assertThat(half.clusterSlots()).isEqualTo(30);
  }

  @Test
  void containersDoNotStraddleNodes() {
    job.setInt("mapreduce.map.memory.mb", 2100);
    QueueCapacity all = onFourNodes(5120, 8, 1);
    assertThat(all.mapContainer()).isEqualTo(ContainerSize.of(3072, 1));
    assertThat(all.slots()).isEqualTo(4);
  }

  @Test
  void coresCountOnlyWhereTheSchedulerCountsThem() {
    job.set("yarn.scheduler.capacity.resource-calculator", "a.DominantResourceCalculator");
    assertThat(onFourNodes(8192, 2, 1).slots()).isEqualTo(7);
  }

  @Test
  void theFairSchedulerRoundsByItsIncrement() {
    job.set("yarn.resourcemanager.scheduler.class", "a.FairScheduler");
    job.setInt("yarn.scheduler.increment-allocation-mb", 256);
    assertThat(new SchedulerRules(job).rounded(ContainerSize.of(1100, 3)))
        .isEqualTo(ContainerSize.of(1280, 3));
  }

  @Test
  void aMapsSizeFollowsItsHeapUnlessAResourceKeyIsSet() {
    job.set("mapreduce.map.java.opts", "-Xmx1600m");
    assertThat(ContainerSize.ofMap(job).memoryMb()).isEqualTo(2000);
    job.set("mapreduce.map.resource.memory-mb", "3Gi");
    job.set("mapreduce.map.resource.vcores", "2");
    assertThat(ContainerSize.ofMap(job)).isEqualTo(ContainerSize.of(3072, 2));
  }

  @Test
  void theLocalRunnerHasNoQueue() {
    assertThat(QueueCapacity.ask(job, "default", Duration.ofSeconds(1))).isEmpty();
  }

  @Test
  void aRefusedConnectionIsNotRetried() throws IOException {
    try (Socket notListening = new Socket()) {
      notListening.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      runOnYarnAt(notListening.getLocalPort());
      assertThatThrownBy(() -> QueueCapacity.require(job, "default", Duration.ofSeconds(60)))
          .hasMessageContaining("Connection refused");
    }
  }

  @Test
  void aSilentResourceManagerIsGivenUpOn() throws IOException {
    try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      runOnYarnAt(silent.getLocalPort());
      assertThatThrownBy(() -> QueueCapacity.require(job, "default", Duration.ofMillis(300)))
          .hasMessage("no answer within 300 ms");
    }
  }

  private void runOnYarnAt(int port) {
    job.set("mapreduce.framework.name", "yarn");
    job.set("yarn.resourcemanager.address", "127.0.0.1:" + port);
  }
}
