package io.splitwarden.am;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.site.Handover;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.api.ApplicationMasterProtocol;
import org.apache.hadoop.yarn.api.protocolrecords.FinishApplicationMasterRequest;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.junit.jupiter.api.Test;

class QuickExitTest {
  private final FakeResourceManager resourceManager = new FakeResourceManager();

  @Test
  void theUsualTwoCallsNeedNoHeartbeatBetweenThem() throws Exception {
    assertThat(unregisters(ofAChangedJob())).isTrue();
    assertThat(resourceManager.farewells).isEqualTo(2);
  }

  @Test
  void aSlowResourceManagerIsHurriedOnlyOnce() throws Exception {
    resourceManager.farewellsNeeded = 10;
    ApplicationMasterProtocol scheduler = ofAChangedJob();

    for (int heartbeat = 0; heartbeat < 3; heartbeat++) {
      assertThat(unregisters(scheduler)).isFalse();
    }

    assertThat(resourceManager.farewells).isEqualTo(4);
  }

  @Test
  void aJobThatCameWithoutTheAgentEndsAsOnStock() throws Exception {
    assertThat(unregisters(QuickExit.wrap(resourceManager, new Configuration(false)))).isFalse();
    assertThat(resourceManager.farewells).isEqualTo(1);
  }

  private ApplicationMasterProtocol ofAChangedJob() {
    Configuration job = new Configuration(false);
    job.set(Handover.KEY, new Handover().encode());
    return QuickExit.wrap(resourceManager, job);
  }

  private static boolean unregisters(ApplicationMasterProtocol scheduler) throws Exception {
    var farewell =
        FinishApplicationMasterRequest.newInstance(FinalApplicationStatus.SUCCEEDED, "", "");
    return scheduler.finishApplicationMaster(farewell).getIsUnregistered();
  }
}
