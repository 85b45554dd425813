package io.splitwarden.merge;

import io.splitwarden.splits.FileRange;
import io.splitwarden.text.Plain;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Future;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormatCounter;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the members of a merged map one after another, each as its stock task would have run. */
final class MemberLoop {
  private static final Logger LOG = LoggerFactory.getLogger(MemberLoop.class);

  private final MergedSplit merged;
  private final Configuration taskConf;
  private final OuterTask outer;
  private final StockConfigurations stock;
  private final MemberTally tally;
  private final Deque<Turn> waiting = new ArrayDeque<>();

  MemberLoop(MergedSplit merged, Configuration taskConf, OuterTask outer) throws IOException {
    this.merged = merged;
    this.taskConf = taskConf;
    this.outer = outer;
    stock = new StockConfigurations(taskConf, merged);
    tally = new MemberTally(merged, outer);
  }

  void run() throws IOException, InterruptedException {
    boolean opensAhead = merged.proven() && outer.canOpenAhead(stock.common());
    InputBytes bytes = new InputBytes(outer.counter(FileInputFormatCounter.BYTES_READ), taskConf);
    try (MemberFile members = new MemberFile(merged, taskConf);
        ReadAhead readAhead = new ReadAhead()) {
      for (int position = 1; position <= merged.members(); position++) {
        Turn turn = waiting.isEmpty() ? new Turn(members.next()) : waiting.remove();
        // Members come largest first, so those after a small one are small too.
        if (opensAhead && turn.member.length <= ReadAhead.LARGEST_MEMBER_BYTES) {
          openNext(members, readAhead);
        }
        take(turn, position);
        stock.release(turn.conf);
        FileRange file = FileRange.of(turn.split);
        if (file != null) {
          bytes.update(file.path(), members);
        }
      }
    } finally {
      waiting.forEach(Turn::abandon);
    }
  }

  private void openNext(MemberFile members, ReadAhead readAhead) throws IOException {
    while (waiting.size() < ReadAhead.WINDOW && members.hasNext()) {
      Turn next = new Turn(members.next());
      next.opening = readAhead.open(next.task);
      waiting.add(next);
    }
  }

  private void take(Turn turn, int position) throws IOException, InterruptedException {
    LOG.debug("Processing split: {}", turn.split);
    tally.memberStarts(turn.member);
    try (MemberTask task = turn.task) {
      if (turn.opening != null) {
        ReadAhead.await(turn.opening);
      }
      task.run();
    } catch (IOException | RuntimeException e) {
      throw new IOException(whereabouts(turn, position) + ": " + e, e);
    } catch (Error e) {
      // Hadoop treats errors apart from exceptions, so this one keeps its type.
      e.addSuppressed(new IOException(whereabouts(turn, position)));
      throw e;
    }
  }

  private String whereabouts(Turn turn, int position) {
    return "The map failed on "
        + Plain.line(Plain.shortened(String.valueOf(turn.split), 1000))
        + " (member "
        + position
        + " of "
        + merged.members()
        + " in this merged map; stock map "
        + turn.member.stockTask
        + ")";
  }

  /** A member that is ready to run. */
  private final class Turn {
    final Member member;
    final JobConf conf;
    final Object split;
    final MemberTask task;
    @Nullable Future<?> opening;

    Turn(Member member) throws IOException {
      this.member = member;
      conf = stock.configuration(member);
      split = member.split(conf);
      task = outer.memberTask(split, conf, stock.attempt(member), tally);
    }

    /** After a failure. The JVM may live on, in an AM or a client, so nothing stays open. */
    void abandon() {
      try (MemberTask unused = task) {
        if (opening != null) {
          ReadAhead.await(opening);
        }
      } catch (IOException e) {
        LOG.debug("A member that never ran did not open or close", e);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
