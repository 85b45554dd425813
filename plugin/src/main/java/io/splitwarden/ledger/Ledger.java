package io.splitwarden.ledger;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.LongSupplier;

/**
 * One AM attempt's books. They have two independent sides, which {@link
 * ContainersRecord#differences} sets against each other: the heartbeats as they cross the wire, and
 * the lives of the task attempts. Any thread may call.
 */
public final class Ledger {
  /** A release goes out with the heartbeat after the grant, which the job's end can forestall. */
  private static final int HEARTBEATS_TO_RELEASE = 2;

  private final LongSupplier clockMillis;
  private final long openedAt;
  private final boolean uber;
  private final Account maps;
  private final Account reduces;
  private final List<Account> accounts;
  private final MapTimer mapTimer;
  private final LocalityTally locality = new LocalityTally();
  private long heartbeats;
  private long revision;

  public Ledger(long[] splitLengths, int reduceTasks, boolean uber, LongSupplier clockMillis) {
    this.clockMillis = clockMillis;
    this.openedAt = clockMillis.getAsLong();
    this.uber = uber;
    this.maps = new Account(splitLengths.length);
    this.reduces = new Account(reduceTasks);
    this.accounts = Arrays.asList(maps, reduces);
    this.mapTimer = new MapTimer(splitLengths);
  }

  /** Books a heartbeat that the ResourceManager answered. */
  public synchronized void exchanged(Heartbeat heartbeat) {
    long now = clockMillis.getAsLong();
    heartbeats++;
    for (Heartbeat.Ask ask : heartbeat.asks) {
      account(TaskKind.ofPriority(ask.priority)).asked(ask);
    }
    for (Account account : accounts) {
      if (!heartbeat.asks.isEmpty()) {
        account.checkAsks();
      }
      heartbeat.releases.forEach(container -> account.containers.released(container, now));
      heartbeat.completions.forEach(container -> account.containers.ended(container, now));
    }
    for (Heartbeat.Grant grant : heartbeat.grants) {
      account(TaskKind.ofPriority(grant.priority)).granted(grant, heartbeats, now);
    }
    revision += heartbeat.asks.size() + heartbeat.releases.size() + heartbeat.grants.size();
  }

  /** An earlier AM attempt finished this task. */
  public synchronized void recovered(TaskKind kind, int task) {
    account(kind).attempts.recovered(task);
    revision++;
  }

  /** An attempt wants a container, if possible on one of these hosts or racks. */
  public synchronized void wanted(
      AttemptKey attempt, boolean speculative, List<String> hosts, List<String> racks) {
    boolean first = account(attempt.kind()).attempts.wanted(attempt, speculative);
    if (first && attempt.kind() == TaskKind.MAP) {
      locality.asked(hosts, racks);
    }
    revision++;
  }

  public synchronized void assigned(AttemptKey attempt, long container) {
    account(attempt.kind()).assigned(attempt, container, clockMillis.getAsLong());
    revision++;
  }

  public synchronized void launched(AttemptKey attempt, Placement placement) {
    boolean ours = account(attempt.kind()).attempts.launched(attempt, clockMillis.getAsLong());
    if (ours && attempt.kind() == TaskKind.MAP) {
      locality.launched(placement);
    }
    revision++;
  }

  /** A JVM has come up and fetched the attempt's task. */
  public synchronized void fetched(AttemptKey attempt) {
    account(attempt.kind()).attempts.fetched(attempt, clockMillis.getAsLong());
  }

  public synchronized void succeeded(AttemptKey attempt) {
    OptionalLong runMillis = end(attempt, false);
    if (attempt.kind() == TaskKind.MAP && runMillis.isPresent()) {
      mapTimer.succeeded(attempt.task(), runMillis.getAsLong());
    }
  }

  public synchronized void failed(AttemptKey attempt) {
    end(attempt, true);
  }

  public synchronized void killed(AttemptKey attempt) {
    end(attempt, false);
  }

  /** A warm container gets no more maps. */
  public synchronized void vacated(long container) {
    maps.containers.vacated(container);
  }

  /** Changes whenever a count does. */
  public synchronized long revision() {
    return revision;
  }

  /** Whether maps wait while {@code limit} others hold containers. */
  public synchronized boolean mapsHeldBack(int limit) {
    return maps.attempts.waiting() > 0 && maps.containers.busy() >= limit;
  }

  public synchronized Set<AttemptKey> runningMaps() {
    return maps.attempts.running();
  }

  /** Copies the books into a record, whose {@code complete} field must be set already. */
  public synchronized void describe(ContainersRecord record) {
    long now = clockMillis.getAsLong();
    long releasedFrom = record.complete ? heartbeats - HEARTBEATS_TO_RELEASE + 1 : Long.MAX_VALUE;
    record.uber = uber;
    record.heartbeats = heartbeats;
    record.elapsedMillis = now - openedAt;
    record.maps = maps.describe(uber, releasedFrom, now);
    record.reduces = reduces.describe(uber, releasedFrom, now);
    record.locality = locality.describe();
    record.mapTimes = mapTimer.describe();
  }

  private OptionalLong end(AttemptKey attempt, boolean failed) {
    revision++;
    return account(attempt.kind()).attempts.ended(attempt, failed, clockMillis.getAsLong());
  }

  private Account account(TaskKind kind) {
    return kind == TaskKind.MAP ? maps : reduces;
  }
}
