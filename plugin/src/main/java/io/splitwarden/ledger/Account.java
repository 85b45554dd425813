package io.splitwarden.ledger;

/** Everything that the ledger keeps for one kind of task. */
final class Account {
  final Requests requests = new Requests();
  final Containers containers = new Containers();
  final Attempts attempts = new Attempts();
  private final int planned;
  private long shared;
  private long askedBeyondNeed;
  private ContainerSize askedSize = ContainerSize.of(0, 0);
  private ContainerSize grantedSize = ContainerSize.of(0, 0);

  Account(int planned) {
    this.planned = planned;
  }

  void asked(int priority, int total, ContainerSize size) {
    requests.asked(priority, total);
    askedSize = size;
  }

  void checkAsks() {
    askedBeyondNeed = Math.max(askedBeyondNeed, requests.open() - attempts.neverAssigned());
  }

  void granted(long container, int priority, ContainerSize size, long heartbeat, long now) {
    requests.granted(priority);
    containers.granted(container, size.memoryMb(), heartbeat, now);
    grantedSize = size;
  }

  void assigned(AttemptKey attempt, long container, long now) {
    if (!attempts.assigned(attempt, now)) {
      containers.forfeited(container);
    } else if (!containers.assigned(container)) {
      shared++;
    }
  }

  ContainerCounts describe(boolean uber, long releasedFrom, long now) {
    ContainerCounts counts = new ContainerCounts();
    counts.planned = planned;
    containers.describe(counts, releasedFrom, now);
    requests.describe(counts);
    attempts.describe(counts);
    counts.attempts.inAm = uber ? shared : 0;
    counts.attempts.inWarmContainer = uber ? 0 : shared;
    counts.askedBeyondNeed = askedBeyondNeed;
    counts.askedMemoryMb = askedSize.memoryMb();
    counts.askedVcores = askedSize.vcores();
    counts.grantedMemoryMb = grantedSize.memoryMb();
    counts.grantedVcores = grantedSize.vcores();
    return counts;
  }
}
