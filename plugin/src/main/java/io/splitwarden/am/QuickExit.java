package io.splitwarden.am;

import io.splitwarden.site.Handover;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.api.ApplicationMasterProtocol;
import org.apache.hadoop.yarn.api.protocolrecords.AllocateRequest;
import org.apache.hadoop.yarn.api.protocolrecords.AllocateResponse;
import org.apache.hadoop.yarn.api.protocolrecords.FinishApplicationMasterRequest;
import org.apache.hadoop.yarn.api.protocolrecords.FinishApplicationMasterResponse;
import org.apache.hadoop.yarn.api.protocolrecords.RegisterApplicationMasterRequest;
import org.apache.hadoop.yarn.api.protocolrecords.RegisterApplicationMasterResponse;
import org.apache.hadoop.yarn.exceptions.YarnException;

/**
 * The ResourceManager answers an AM's farewell with "not yet" until it has stored the job's end,
 * which takes milliseconds. Stock Hadoop then sleeps a whole heartbeat while the client waits. This
 * makes the second call sooner, and leaves any further ones at Hadoop's pace.
 */
final class QuickExit implements ApplicationMasterProtocol {
  private static final int PAUSE_MILLIS = 100;

  private final ApplicationMasterProtocol scheduler;
  private boolean hurried;

  private QuickExit(ApplicationMasterProtocol scheduler) {
    this.scheduler = scheduler;
  }

  /** A job that is only observed, or came without the agent, ends as on stock. */
  static ApplicationMasterProtocol wrap(ApplicationMasterProtocol scheduler, Configuration job) {
    return job.getRaw(Handover.KEY) == null || Boolean.getBoolean(Handover.UNCHANGED_PROPERTY)
        ? scheduler
        : new QuickExit(scheduler);
  }

  @Override
  public RegisterApplicationMasterResponse registerApplicationMaster(
      RegisterApplicationMasterRequest request) throws YarnException, IOException {
    return scheduler.registerApplicationMaster(request);
  }

  @Override
  public AllocateResponse allocate(AllocateRequest request) throws YarnException, IOException {
    return scheduler.allocate(request);
  }

  @Override
  public FinishApplicationMasterResponse finishApplicationMaster(
      FinishApplicationMasterRequest request) throws YarnException, IOException {
    FinishApplicationMasterResponse answer = scheduler.finishApplicationMaster(request);
    if (answer.getIsUnregistered() || hurried) {
      return answer;
    }
    hurried = true;
    try {
      Thread.sleep(PAUSE_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return answer;
    }
    return scheduler.finishApplicationMaster(request);
  }
}
