package io.splitwarden.ledger;

import static io.splitwarden.ledger.TaskKind.MAP;

import java.util.Arrays;
import java.util.List;

/** A ledger with a hand-wound clock, and shorthand for the usual steps of a job. */
public final class Books {
  public static final int RETRY = 5;
  public static final int REDUCES = 10;
  public static final int MAPS = 20;
  public static final long ASKED_MB = 300;
  public static final long GRANTED_MB = 1024;

  public final Ledger ledger;
  public long now;

  public Books(int maps, int reduces, boolean uber) {
    long[] lengths = new long[maps];
    Arrays.setAll(lengths, task -> 1000L * (task + 1));
    ledger = new Ledger(lengths, reduces, uber, () -> now);
  }

  /** A job whose maps each ran once, for 2 s of which 0.5 s went on start-up. */
  public static Books ofPlainJob(int maps) {
    Books books = new Books(maps, 0, false);
    books.wantMaps(0, maps);
    books.ask(MAPS, maps);
    for (int task = 0; task < maps; task++) {
      books.grant(MAPS, task);
      books.run(map(task), task);
    }
    return books;
  }

  public static AttemptKey map(int task) {
    return AttemptKey.of(MAP, task, 0);
  }

  public void wantMaps(int from, int to) {
    for (int task = from; task < to; task++) {
      want(map(task));
    }
  }

  public void want(AttemptKey attempt) {
    ledger.wanted(attempt, false, List.of(), List.of());
  }

  public void ask(int priority, int total) {
    ledger.exchanged(new Heartbeat().ask(priority, "*", total, ASKED_MB, 1));
  }

  public void grant(int priority, long container) {
    ledger.exchanged(new Heartbeat().grant(container, priority, GRANTED_MB, 1));
  }

  public void start(AttemptKey attempt, long container) {
    ledger.assigned(attempt, container);
    ledger.launched(attempt, Placement.NODE_LOCAL);
  }

  public void run(AttemptKey attempt, long container) {
    start(attempt, container);
    now += 500;
    ledger.fetched(attempt);
    now += 1500;
    ledger.succeeded(attempt);
    ledger.exchanged(new Heartbeat().completed(container));
  }

  public ContainersRecord record(String outcome) {
    ContainersRecord record = new ContainersRecord();
    record.outcome = outcome;
    record.complete = !outcome.equals("RUNNING");
    ledger.describe(record);
    return record;
  }

  public static List<Long> columns(ContainerCounts counts) {
    return List.of(
        counts.planned, counts.requested, counts.granted, counts.launched, counts.released);
  }

  public static List<String> causes(ContainersRecord record) {
    return record.differences().stream()
        .map(line -> line.column() + " " + line.count() + " " + line.cause())
        .toList();
  }
}
