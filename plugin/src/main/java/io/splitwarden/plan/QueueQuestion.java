package io.splitwarden.plan;

import io.splitwarden.site.Background;
import io.splitwarden.site.QueueCapacity;
import io.splitwarden.text.Failures;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.hadoop.mapred.JobConf;

/** Asks YARN about the job's queue while the input is being listed. */
final class QueueQuestion {
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  private final String queue;
  private final Future<QueueCapacity> answer;

  QueueQuestion(JobConf job) throws IOException {
    queue = job.getQueueName().trim();
    JobConf copy = new JobConf(job);
    answer =
        Background.start("splitwarden-queue", () -> QueueCapacity.require(copy, queue, PATIENCE));
  }

  void answerInto(PlanReport report, Requests requests) throws InterruptedException {
    try {
      report.queue = new PlanReport.Queue(queue, answer.get(), requests);
    } catch (ExecutionException e) {
      report.queueUnknown = Failures.describe(Objects.requireNonNull(e.getCause()));
    }
  }
}
