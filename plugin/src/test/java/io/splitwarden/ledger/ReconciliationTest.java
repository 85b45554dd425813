package io.splitwarden.ledger;

import static io.splitwarden.ledger.Books.ASKED_MB;
import static io.splitwarden.ledger.Books.GRANTED_MB;
import static io.splitwarden.ledger.Books.MAPS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReconciliationTest {
  @ParameterizedTest
  @CsvSource({
    "planned, 1", "planned, -1", "requested, 1", "requested, -1", "granted, 1", "granted, -1",
    "launched, 1", "launched, -1", "released, 1", "withdrawn, 1", "overGranted, 1", "used, 1"
  })
  void aDoctoredCountIsUnexplained(String field, long by) throws Exception {
    ContainersRecord record = Books.ofPlainJob(4).record("SUCCEEDED");
    assertThat(record.differences()).isEmpty();

    var count = ContainerCounts.class.getField(field);
    count.setLong(record.maps, count.getLong(record.maps) + by);

    assertThat(record.unexplained()).isNotEmpty();
  }

  @Property(seed = "3", tries = 300)
  void anHonestJobIsExplainedAtEveryMoment(@ForAll long seed) {
    RandomJob job = new RandomJob(new Random(seed));
    while (job.unfinished()) {
      job.heartbeat();
      job.endSomeAttempts();
      assertThat(job.record("RUNNING").unexplained()).isEmpty();
    }

    ContainersRecord record = job.record("SUCCEEDED");

    assertThat(record.unexplained()).isEmpty();
    assertThat(record.maps.granted).isEqualTo(job.containers);
    assertThat(record.maps.launched).isEqualTo(job.launches);
  }

  /** An AM with a running limit, and an RM that allocates between heartbeats and so over-grants. */
  private static final class RandomJob {
    private final Random random;
    private final Books books;
    private final int limit;
    private final Deque<AttemptKey> waiting = new ArrayDeque<>();
    private final List<Running> running = new ArrayList<>();
    private Heartbeat next = new Heartbeat();
    private int pendingAtRm;
    private int containers;
    private int launches;

    private record Running(AttemptKey attempt, long container) {}

    RandomJob(Random random) {
      this.random = random;
      int maps = 1 + random.nextInt(20);
      limit = 1 + random.nextInt(maps);
      books = new Books(maps, 0, false);
      for (int task = 0; task < maps; task++) {
        want(Books.map(task));
      }
    }

    boolean unfinished() {
      return !waiting.isEmpty() || !running.isEmpty();
    }

    void heartbeat() {
      int firstGrant = containers;
      for (int grants = random.nextInt(pendingAtRm + 1); grants > 0; grants--) {
        next.grant(containers++, MAPS, GRANTED_MB, 1);
      }
      pendingAtRm = Math.min(waiting.size(), limit - running.size());
      books.ledger.exchanged(next.ask(MAPS, "*", pendingAtRm, ASKED_MB, 1));
      next = new Heartbeat();
      for (long container = firstGrant; container < containers; container++) {
        boolean blacklisted = random.nextInt(10) == 0;
        if (blacklisted || waiting.isEmpty() || running.size() == limit) {
          next.release(container);
        } else {
          running.add(new Running(waiting.peek(), container));
          books.start(waiting.remove(), container);
          launches++;
        }
      }
    }

    void endSomeAttempts() {
      while (!running.isEmpty() && random.nextBoolean()) {
        Running ended = running.remove(random.nextInt(running.size()));
        next.completed(ended.container());
        if (random.nextInt(4) == 0) {
          books.ledger.failed(ended.attempt());
          wantAgain(ended.attempt());
        } else {
          books.ledger.succeeded(ended.attempt());
        }
      }
      if (!waiting.isEmpty() && random.nextInt(10) == 0) {
        books.ledger.killed(waiting.peek());
        wantAgain(waiting.remove());
      }
    }

    ContainersRecord record(String outcome) {
      ContainersRecord record = books.record(outcome);
      record.runningMapLimit = limit;
      return record;
    }

    private void wantAgain(AttemptKey last) {
      want(AttemptKey.of(last.kind(), last.task(), last.attempt() + 1));
    }

    private void want(AttemptKey attempt) {
      waiting.add(attempt);
      books.want(attempt);
    }
  }
}
