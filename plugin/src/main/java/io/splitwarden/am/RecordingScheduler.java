package io.splitwarden.am;

import io.splitwarden.ledger.Heartbeat;
import java.io.IOException;
import org.apache.hadoop.yarn.api.ApplicationMasterProtocol;
import org.apache.hadoop.yarn.api.protocolrecords.AllocateRequest;
import org.apache.hadoop.yarn.api.protocolrecords.AllocateResponse;
import org.apache.hadoop.yarn.api.protocolrecords.FinishApplicationMasterRequest;
import org.apache.hadoop.yarn.api.protocolrecords.FinishApplicationMasterResponse;
import org.apache.hadoop.yarn.api.protocolrecords.RegisterApplicationMasterRequest;
import org.apache.hadoop.yarn.api.protocolrecords.RegisterApplicationMasterResponse;
import org.apache.hadoop.yarn.api.records.Container;
import org.apache.hadoop.yarn.api.records.ResourceRequest;
import org.apache.hadoop.yarn.exceptions.YarnException;

/**
 * Sits on the wire to the ResourceManager and reports what crosses it. It must not throw on its own
 * account: the allocator would take that for an outage and reboot the AM.
 */
final class RecordingScheduler implements ApplicationMasterProtocol {
  /** Hears of the exchanges that succeeded. */
  interface Listener {
    /** Comes again after the ResourceManager restarts. */
    void registered(String queue);

    void exchanged(Heartbeat heartbeat, float jobProgress);

    void unregistering();
  }

  private final ApplicationMasterProtocol resourceManager;
  private final Listener listener;
  private final Warnings warnings;

  RecordingScheduler(
      ApplicationMasterProtocol resourceManager, Listener listener, Warnings warnings) {
    this.resourceManager = resourceManager;
    this.listener = listener;
    this.warnings = warnings;
  }

  @Override
  public RegisterApplicationMasterResponse registerApplicationMaster(
      RegisterApplicationMasterRequest request) throws YarnException, IOException {
    RegisterApplicationMasterResponse response = resourceManager.registerApplicationMaster(request);
    warnings.guard("start", () -> listener.registered(response.getQueue()));
    return response;
  }

  @Override
  public AllocateResponse allocate(AllocateRequest request) throws YarnException, IOException {
    // The allocator sends the asks of a failed call again, so only an answered one is booked.
    AllocateResponse response = resourceManager.allocate(request);
    warnings.guard(
        "record a heartbeat",
        () -> listener.exchanged(heartbeat(request, response), request.getProgress()));
    return response;
  }

  @Override
  public FinishApplicationMasterResponse finishApplicationMaster(
      FinishApplicationMasterRequest request) throws YarnException, IOException {
    warnings.guard("close the ledger", listener::unregistering);
    return resourceManager.finishApplicationMaster(request);
  }

  /** Copies counts and container numbers alone; both messages also carry tokens. */
  private static Heartbeat heartbeat(AllocateRequest request, AllocateResponse response) {
    Heartbeat heartbeat = new Heartbeat();
    for (ResourceRequest ask : request.getAskList()) {
      heartbeat.ask(
          ask.getPriority().getPriority(),
          ask.getResourceName(),
          ask.getNumContainers(),
          ask.getCapability().getMemorySize(),
          ask.getCapability().getVirtualCores());
    }
    request.getReleaseList().forEach(id -> heartbeat.release(id.getContainerId()));
    response
        .getCompletedContainersStatuses()
        .forEach(status -> heartbeat.completed(status.getContainerId().getContainerId()));
    for (Container granted : response.getAllocatedContainers()) {
      heartbeat.grant(
          granted.getId().getContainerId(),
          granted.getPriority().getPriority(),
          granted.getResource().getMemorySize(),
          granted.getResource().getVirtualCores());
    }
    return heartbeat;
  }
}
