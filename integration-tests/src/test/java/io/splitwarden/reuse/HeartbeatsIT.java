package io.splitwarden.reuse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import com.example.reuse.Deed;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import io.splitwarden.reuse.Probe.Report;
import io.splitwarden.worker.Members;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.yarn.api.protocolrecords.AllocateResponse;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;

/**
 * A stock AM sleeps a whole interval between two calls to the scheduler, so a busy machine can only
 * make them fewer. A call for each hand-over, or a quicker heartbeat, would pass that bound.
 */
@Tag("long")
@Execution(CONCURRENT)
class HeartbeatsIT {
  private static final int INTERVAL_MILLIS = 1000;

  @Test
  void aStockAmCallsOnceAnInterval() throws Exception {
    Workspace workspace = SharedCluster.workspace("stock-heartbeats");

    callsOnceAnInterval(workspace, workspace.client(), 2);
  }

  @Test
  void aHundredHandOversAddNoCall() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-heartbeats");

    List<Report> reports = callsOnceAnInterval(workspace, workspace.client().agent().cap(1), 101);

    assertThat(reports.stream().map(Report::container).distinct()).hasSizeLessThan(10);
  }

  /** Counts from the moment that the first map runs to the job's end. */
  private static List<Report> callsOnceAnInterval(Workspace workspace, Client client, int maps)
      throws Exception {
    Deed[] deeds = new Deed[maps];
    Arrays.fill(deeds, Deed.NOTHING);
    deeds[0] = Deed.AWAIT_GATE;
    client.define(MRJobConfig.MR_AM_TO_RM_HEARTBEAT_INTERVAL_MS, INTERVAL_MILLIS);
    Probe probe = Probe.start(workspace, client, 1, deeds);
    probe.awaitPrinted("waiting");
    Object lastAnswer = lastAnswerTo(probe);

    long startNanos = System.nanoTime();
    long callsBefore = calls(lastAnswer);
    probe.openGate();
    List<Report> reports = probe.reports();
    long calls = calls(lastAnswer) - callsBefore;
    long intervals = (System.nanoTime() - startNanos) / 1_000_000 / INTERVAL_MILLIS;

    assertThat(calls).isBetween(1L, intervals + 1);
    return reports;
  }

  /** The ResourceManager's own holder, which it drops when the AM ends. */
  private static Object lastAnswerTo(Probe probe) throws Exception {
    var service = probe.workspace().cluster().resourceManager().getApplicationMasterService();
    var answers = (Map<?, ?>) Members.read(service, "responseMap");
    return answers.get(probe.run().job().application().getCurrentAppAttempt().getAppAttemptId());
  }

  /** The ResourceManager numbers its answers to an AM. */
  private static long calls(Object lastAnswer) throws ReflectiveOperationException {
    synchronized (lastAnswer) {
      return ((AllocateResponse) Members.read(lastAnswer, "response")).getResponseId();
    }
  }
}
