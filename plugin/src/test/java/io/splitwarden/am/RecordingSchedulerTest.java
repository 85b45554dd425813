package io.splitwarden.am;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.splitwarden.ledger.Books;
import io.splitwarden.ledger.ContainerCounts;
import io.splitwarden.ledger.Heartbeat;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.yarn.api.ApplicationMasterProtocol;
import org.apache.hadoop.yarn.api.protocolrecords.AllocateRequest;
import org.apache.hadoop.yarn.api.records.Priority;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.hadoop.yarn.api.records.ResourceRequest;
import org.junit.jupiter.api.Test;

class RecordingSchedulerTest {
  private final FakeResourceManager resourceManager = new FakeResourceManager();
  private final Warnings warnings = new Warnings();

  @Test
  void anAskThatIsSentAgainAfterAnOutageCountsOnce() throws Exception {
    Books books = new Books(3, 0, false);
    ApplicationMasterProtocol scheduler = recording(books.ledger::exchanged);

    resourceManager.down = true;
    assertThatIOException().isThrownBy(() -> scheduler.allocate(askFor(3)));
    assertThat(books.record("RUNNING").maps.requested).isZero();
    resourceManager.down = false;
    scheduler.allocate(askFor(3));

    ContainerCounts maps = books.record("RUNNING").maps;
    assertThat(maps.requested).isEqualTo(3);
    assertThat(maps.askedMemoryMb).isEqualTo(300);
  }

  @Test
  void aFaultInTheBooksNeverReachesTheAllocator() throws Exception {
    ApplicationMasterProtocol scheduler =
        recording(
            heartbeat -> {
              throw new NoSuchMethodError("with a secret");
            });

    assertThat(scheduler.allocate(askFor(1))).isSameAs(resourceManager.answer);
    assertThat(scheduler.allocate(askFor(1))).isSameAs(resourceManager.answer);
    assertThat(warnings.all())
        .containsExactly("the plugin could not record a heartbeat: java.lang.NoSuchMethodError");
  }

  private static AllocateRequest askFor(int maps) {
    List<ResourceRequest> asks =
        List.of("host", "/rack", "*").stream()
            .map(
                place ->
                    ResourceRequest.newInstance(
                        Priority.newInstance(20), place, Resource.newInstance(300, 1), maps))
            .toList();
    return AllocateRequest.newInstance(0, 0, asks, List.of(), null);
  }

  private ApplicationMasterProtocol recording(Consumer<Heartbeat> books) {
    RecordingScheduler.Listener listener =
        new RecordingScheduler.Listener() {
          @Override
          public void registered(String queue) {}

          @Override
          public void exchanged(Heartbeat heartbeat, float jobProgress) {
            books.accept(heartbeat);
          }

          @Override
          public void unregistering() {}
        };
    return new RecordingScheduler(resourceManager, listener, warnings);
  }
}
