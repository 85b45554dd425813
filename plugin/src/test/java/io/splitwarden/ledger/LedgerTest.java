package io.splitwarden.ledger;

import static io.splitwarden.ledger.Books.ASKED_MB;
import static io.splitwarden.ledger.Books.MAPS;
import static io.splitwarden.ledger.Books.REDUCES;
import static io.splitwarden.ledger.Books.RETRY;
import static io.splitwarden.ledger.Books.causes;
import static io.splitwarden.ledger.Books.columns;
import static io.splitwarden.ledger.Books.map;
import static io.splitwarden.ledger.TaskKind.MAP;
import static io.splitwarden.ledger.TaskKind.REDUCE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LedgerTest {
  @Test
  void tenSplitsOnThreeHostsEachAreTenRequests() {
    Books books = new Books(10, 0, false);
    List<String> hosts = List.of("a", "b", "c");
    for (int task = 0; task < 10; task++) {
      books.ledger.wanted(map(task), false, hosts, List.of("/rack"));
    }
    for (int total : new int[] {4, 10, 10}) {
      Heartbeat heartbeat = new Heartbeat();
      for (String location : List.of("a", "b", "c", "/rack", "*")) {
        heartbeat.ask(MAPS, location, total, ASKED_MB, 1);
      }
      books.ledger.exchanged(heartbeat);
    }

    ContainersRecord record = books.record("RUNNING");

    assertThat(columns(record.maps)).containsExactly(10L, 10L, 0L, 0L, 0L);
    assertThat(record.locality.hosts).containsOnlyKeys(hosts).containsEntry("b", 10);
    assertThat(causes(record)).containsExactly("granted -10 outstanding");
  }

  @Test
  void twelveGrantsForTenAreTwoReleases() {
    Books books = Books.ofPlainJob(10);
    books.grant(MAPS, 100);
    books.grant(MAPS, 101);
    books.ledger.exchanged(new Heartbeat().release(100).release(101));

    ContainersRecord record = books.record("SUCCEEDED");

    assertThat(columns(record.maps)).containsExactly(10L, 10L, 12L, 10L, 2L);
    assertThat(causes(record)).containsExactly("granted 2 over-grant", "launched -2 released");
  }

  @Test
  void aGrantInTheLastHeartbeatGoesBackWithTheJob() {
    Books books = Books.ofPlainJob(1);
    books.grant(MAPS, 100);

    assertThat(books.record("SUCCEEDED").maps.released).isEqualTo(1);
    assertThat(books.record("SUCCEEDED").unexplained()).isEmpty();
  }

  @Test
  void aContainerThatIsKeptWithoutATaskIsUnexplained() {
    Books books = Books.ofPlainJob(1);
    books.grant(MAPS, 100);
    books.ledger.exchanged(new Heartbeat());
    books.ledger.exchanged(new Heartbeat());

    assertThat(causes(books.record("SUCCEEDED"))).contains("launched -1 unexplained");
  }

  @Test
  void askingForMoreThanIsWaitingIsUnexplained() {
    Books books = new Books(3, 0, false);
    books.wantMaps(0, 3);
    books.ask(MAPS, 5);

    assertThat(causes(books.record("RUNNING"))).contains("requested 2 unexplained");
  }

  @Test
  void retriesSpeculationAndRerunsHaveALineEach() {
    Books books = new Books(1, 0, false);
    for (int attempt = 0; attempt < 4; attempt++) {
      AttemptKey key = AttemptKey.of(MAP, 0, attempt);
      int priority = attempt == 0 ? MAPS : RETRY;
      books.ledger.wanted(key, attempt == 3, List.of(), List.of());
      books.ask(priority, 1);
      books.grant(priority, attempt);
      books.start(key, attempt);
      if (attempt == 0) {
        books.ledger.failed(key);
      } else if (attempt == 1) {
        books.ledger.killed(key);
      }
    }

    assertThat(causes(books.record("SUCCEEDED")))
        .containsExactly("requested 1 retries", "requested 1 speculation", "requested 1 reruns");
  }

  @Test
  void aRunningLimitHoldsRequestsBack() {
    Books books = new Books(5, 0, false);
    books.wantMaps(0, 5);
    books.ask(MAPS, 2);
    ContainersRecord record = books.record("RUNNING");
    record.runningMapLimit = 2;

    assertThat(causes(record))
        .containsExactly("requested -3 running-limit", "granted -2 outstanding");
  }

  @Test
  void anExtraGrantThatFindsAWaitingTaskFillsItsRequest() {
    Books books = new Books(2, 0, false);
    books.wantMaps(0, 2);
    books.ask(MAPS, 1);
    for (int task = 0; task < 2; task++) {
      books.grant(MAPS, task);
      books.run(map(task), task);
    }

    assertThat(columns(books.record("SUCCEEDED").maps)).containsExactly(2L, 2L, 2L, 2L, 0L);
  }

  @Test
  void reducesThatRampDownAndUpAreAskedForTwice() {
    Books books = new Books(0, 1, false);
    AttemptKey reduce = AttemptKey.of(REDUCE, 0, 0);
    books.want(reduce);
    assertThat(causes(books.record("RUNNING"))).containsExactly("requested -1 slow-start");
    books.ask(REDUCES, 1);
    books.ask(REDUCES, 0);
    books.ask(REDUCES, 1);
    books.grant(REDUCES, 7);
    books.run(reduce, 7);

    assertThat(causes(books.record("SUCCEEDED")))
        .containsExactly("requested 1 withdrawn", "granted -1 withdrawn");
  }

  @Test
  void aReducerKilledUnderSlowStartHasOneCauseAtEachStep() {
    Books books = new Books(0, 1, false);
    AttemptKey reduce = AttemptKey.of(REDUCE, 0, 0);
    books.want(reduce);
    books.ledger.killed(reduce);
    assertThat(causes(books.record("FAILED"))).containsExactly("requested -1 cancelled");

    books.ask(REDUCES, 1);
    assertThat(causes(books.record("FAILED"))).containsExactly("granted -1 outstanding");

    books.grant(REDUCES, 7);
    assertThat(causes(books.record("FAILED"))).containsExactly("launched -1 released");

    // Hadoop gives the container to the dead attempt, and keeps it until the job ends.
    books.ledger.assigned(reduce, 7);
    books.ledger.exchanged(new Heartbeat());
    books.ledger.exchanged(new Heartbeat());
    assertThat(causes(books.record("FAILED"))).containsExactly("launched -1 released");
  }

  @Test
  void aGrantThatCannotBeUsedIsAskedForAgain() {
    Books books = new Books(1, 0, false);
    books.wantMaps(0, 1);
    books.ask(MAPS, 1);
    books.grant(MAPS, 1);
    books.ledger.exchanged(new Heartbeat().release(1));
    books.ask(MAPS, 1);
    books.grant(MAPS, 2);
    books.run(map(0), 2);

    assertThat(causes(books.record("SUCCEEDED")))
        .containsExactly("requested 1 asked-again", "launched -1 released");
  }

  @Test
  void anUberJobAsksForNothing() {
    Books books = new Books(2, 0, true);
    books.wantMaps(0, 2);
    books.run(map(0), 1);
    books.run(map(1), 1);

    ContainersRecord record = books.record("SUCCEEDED");

    assertThat(columns(record.maps)).containsExactly(2L, 0L, 0L, 2L, 0L);
    assertThat(causes(record)).containsExactly("requested -2 uber", "launched 2 uber");
  }

  @Test
  void recoveredTasksAreNeitherRequestedNorLaunched() {
    Books books = new Books(2, 0, false);
    books.ledger.recovered(MAP, 0);
    books.ledger.launched(map(0), Placement.OFF_RACK);
    AttemptKey afterRestart = AttemptKey.of(MAP, 1, 1000);
    books.want(afterRestart);
    books.ask(MAPS, 1);
    books.grant(MAPS, 2);
    books.run(afterRestart, 2);

    ContainersRecord record = books.record("SUCCEEDED");

    assertThat(columns(record.maps)).containsExactly(2L, 1L, 1L, 1L, 0L);
    assertThat(causes(record)).containsExactly("requested -1 recovered");
  }

  @Test
  void aContainerRunsSeveralTasksOnlyUnderReuse() {
    Books books = new Books(3, 0, false);
    books.wantMaps(0, 3);
    books.ask(MAPS, 1);
    books.grant(MAPS, 2);
    for (int task = 0; task < 3; task++) {
      books.start(map(task), 2);
      books.ledger.succeeded(map(task));
    }
    ContainersRecord record = books.record("SUCCEEDED");
    assertThat(causes(record))
        .containsExactly("requested -2 unexplained", "launched 2 unexplained");

    record.runningMapLimit = 1;
    record.reuse = new WarmCounts();

    assertThat(causes(record)).containsExactly("requested -2 reuse", "launched 2 reuse");
  }

  @Test
  void underReuseEachContainerBeyondTheCapMustReplaceOne() {
    ContainersRecord record = Books.ofPlainJob(3).record("SUCCEEDED");
    record.runningMapLimit = 1;
    record.reuse = new WarmCounts();
    record.reuse.lost.put("preempted", 1L);
    assertThat(causes(record)).containsExactly("granted 1 unexplained");

    record.reuse.retired.put("old age", 1L);

    assertThat(causes(record)).isEmpty();
  }

  @Test
  void runningMoreThanTheLimitIsUnexplained() {
    Books books = new Books(2, 0, false);
    books.wantMaps(0, 2);
    books.ask(MAPS, 2);
    for (int task = 0; task < 2; task++) {
      books.grant(MAPS, task);
      books.start(map(task), task);
    }
    ContainersRecord record = books.record("RUNNING");
    record.runningMapLimit = 1;

    assertThat(causes(record)).containsExactly("launched 1 unexplained");
  }

  @Test
  void timeAndRoundingAreBooked() {
    ContainersRecord record = Books.ofPlainJob(3).record("SUCCEEDED");

    assertThat(record.containerMillis()).isEqualTo(6000);
    assertThat(record.startupMillis()).isEqualTo(1500);
    assertThat(record.maps.memoryMbMillis).isEqualTo(6000 * 1024);
    assertThat(record.maps.roundingMbMillis()).isEqualTo(6000 * (1024 - 300));
    assertThat(record.mapTimes.slowest)
        .extracting(map -> map.bytes)
        .containsExactly(1000L, 2000L, 3000L);
    assertThat(record.mapTimes.bySize)
        .extracting(size -> size.fromBytes)
        .containsExactly(512L, 1024L, 2048L);
  }
}
