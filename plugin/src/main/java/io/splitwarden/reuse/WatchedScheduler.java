package io.splitwarden.reuse;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.hadoop.yarn.api.ApplicationMasterProtocol;
import org.apache.hadoop.yarn.api.protocolrecords.AllocateRequest;
import org.apache.hadoop.yarn.api.protocolrecords.AllocateResponse;
import org.apache.hadoop.yarn.api.protocolrecords.FinishApplicationMasterRequest;
import org.apache.hadoop.yarn.api.protocolrecords.FinishApplicationMasterResponse;
import org.apache.hadoop.yarn.api.protocolrecords.RegisterApplicationMasterRequest;
import org.apache.hadoop.yarn.api.protocolrecords.RegisterApplicationMasterResponse;
import org.apache.hadoop.yarn.exceptions.YarnException;

/** The AM's link to the ResourceManager, with its heartbeats led through reuse once that is on. */
final class WatchedScheduler implements ApplicationMasterProtocol {
  private final ApplicationMasterProtocol scheduler;
  private final Supplier<Optional<Heartbeats>> heartbeats;

  WatchedScheduler(ApplicationMasterProtocol scheduler, Supplier<Optional<Heartbeats>> heartbeats) {
    this.scheduler = scheduler;
    this.heartbeats = heartbeats;
  }

  @Override
  public RegisterApplicationMasterResponse registerApplicationMaster(
      RegisterApplicationMasterRequest request) throws YarnException, IOException {
    return scheduler.registerApplicationMaster(request);
  }

  @Override
  public AllocateResponse allocate(AllocateRequest request) throws YarnException, IOException {
    Optional<Heartbeats> watcher = heartbeats.get();
    return watcher.isPresent()
        ? watcher.get().allocate(scheduler, request)
        : scheduler.allocate(request);
  }

  @Override
  public FinishApplicationMasterResponse finishApplicationMaster(
      FinishApplicationMasterRequest request) throws YarnException, IOException {
    return scheduler.finishApplicationMaster(request);
  }
}
