package io.splitwarden.ledger;

import org.jspecify.annotations.Nullable;

/** Everything that the ledger keeps for one kind of task. */
final class Account {
  final Requests requests = new Requests();
  final Containers containers = new Containers();
  final Attempts attempts = new Attempts();
  private final int planned;
  private long shared;
  private long askedBeyondNeed;
  private Heartbeat.@Nullable Ask lastAsk;
  private Heartbeat.@Nullable Grant lastGrant;

  Account(int planned) {
    this.planned = planned;
  }

  void asked(Heartbeat.Ask ask) {
    requests.asked(ask.priority, ask.total);
    lastAsk = ask;
  }

  void checkAsks() {
    askedBeyondNeed = Math.max(askedBeyondNeed, requests.open() - attempts.neverAssigned());
  }

  void granted(Heartbeat.Grant grant, long heartbeat, long now) {
    requests.granted(grant.priority);
    containers.granted(grant.container, grant.memoryMb, heartbeat, now);
    lastGrant = grant;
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
    if (lastAsk != null) {
      counts.askedMemoryMb = lastAsk.memoryMb;
      counts.askedVcores = lastAsk.vcores;
    }
    if (lastGrant != null) {
      counts.grantedMemoryMb = lastGrant.memoryMb;
      counts.grantedVcores = lastGrant.vcores;
    }
    return counts;
  }
}
