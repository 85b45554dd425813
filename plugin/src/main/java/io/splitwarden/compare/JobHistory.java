package io.splitwarden.compare;

import io.splitwarden.audit.Deadline;
import io.splitwarden.text.Failures;
import java.io.IOException;
import java.security.PrivilegedExceptionAction;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.JobID;

/**
 * A finished job's history is in one of two places: with the history server, or, where none runs,
 * still in the folder that the AM left it in.
 */
final class JobHistory {
  private static final Duration PATIENCE = Duration.ofSeconds(8);

  private JobHistory() {}

  /**
   * Returns the history, or tells {@code gaps} why there is none.
   *
   * @param countTasks whether to list the tasks, which takes the server long for a large job
   */
  static Optional<HistoryView> read(
      Configuration conf, JobID job, String user, boolean countTasks, Consumer<String> gaps) {
    StringBuilder why = new StringBuilder("no job history");
    Optional<HistoryView> history =
        ask("the history server", () -> HistoryServer.ask(conf, job, countTasks), why);
    if (!history.isPresent()) {
      history = ask("the history folder", () -> HistoryFile.read(conf, job, user), why);
    }
    if (!history.isPresent()) {
      gaps.accept(why.toString());
    }
    return history;
  }

  private static Optional<HistoryView> ask(
      String source, PrivilegedExceptionAction<Optional<HistoryView>> question, StringBuilder why) {
    try {
      Optional<HistoryView> answer = new Deadline(source, PATIENCE).call(question);
      answer.ifPresent(history -> history.source = source);
      why.append("; ").append(source).append(" does not have it");
      return answer;
    } catch (IOException e) {
      why.append("; ").append(source).append(" failed (").append(Failures.describe(e)).append(')');
      return Optional.empty();
    }
  }
}
