package io.splitwarden.submit;

import io.splitwarden.hook.client.SubmitObserver;
import io.splitwarden.policy.Mode;
import io.splitwarden.site.Handover;
import io.splitwarden.site.PolicyFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;

/** Opens a {@link Submission} for each job that reaches JobSubmitter. The hook finds it by name. */
public final class Submissions implements Function<Object, SubmitObserver> {
  private static volatile Consumer<Job> interceptor = job -> {};

  /** Shows each job to a command before anything is staged. It may end the JVM. */
  public static void interceptWith(Consumer<Job> command) {
    interceptor = command;
  }

  @Override
  public SubmitObserver apply(Object submitted) {
    Job job = (Job) submitted;
    JobConf conf = (JobConf) job.getConfiguration();
    // A job that a task launches may start from that task's configuration.
    Handover.readAny(conf).ifPresent(inherited -> inherited.undo(conf));
    interceptor.accept(job);
    try {
      Terms terms = new Terms(conf, PolicyFiles.forClient());
      if (terms.settings.mode() != Mode.OFF) {
        return new Submission(job, terms);
      }
      terms.policy.problems().forEach(ClientLog::ignored);
      return new SubmitObserver() {};
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
