package io.splitwarden.report;

import io.splitwarden.command.Matchers;
import io.splitwarden.command.Moments;
import io.splitwarden.policy.JobFacts;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose jobs. */
final class Filter {
  private static final Pattern JOB_ID =
      Pattern.compile("(?:job|application)_((?:local)?\\d+)_(\\d{1,10})");

  @Option(
      names = "--since",
      order = 10,
      paramLabel = "WHEN",
      converter = Moments.Start.class,
      description = "Jobs from this age (7d, 12h), day or time on. Times are UTC.")
  private @Nullable Instant since;

  @Option(
      names = "--until",
      order = 11,
      paramLabel = "WHEN",
      converter = Moments.End.class,
      description = "Jobs before this age or time, or up to the end of this day.")
  private @Nullable Instant until;

  @Option(
      names = "--user",
      order = 12,
      paramLabel = "GLOB",
      description = "Jobs of these users; commas list several.")
  private final List<String> users = new ArrayList<>();

  @Option(
      names = "--queue",
      order = 13,
      paramLabel = "GLOB",
      description = "Jobs in these queues; commas list several.")
  private final List<String> queues = new ArrayList<>();

  @Option(
      names = "--job",
      order = 14,
      paramLabel = "JOB",
      description =
          "The job with this job id or application id, or jobs whose name fits this glob.")
  private String job = "";

  private String jobId = "";
  private @Nullable Predicate<JobFacts> names;

  /** Checks the options, and returns them in words. */
  List<String> prepare() {
    if (since != null && until != null && !since.isBefore(until)) {
      throw new IllegalArgumentException("--since " + since + " is not before --until " + until);
    }
    Matcher id = JOB_ID.matcher(job.trim());
    boolean isId = id.matches();
    jobId =
        isId
            ? String.format(Locale.ROOT, "job_%s_%04d", id.group(1), Long.valueOf(id.group(2)))
            : "";
    Map<String, String> rule = new HashMap<>();
    List<String> words = new ArrayList<>();
    describe(words, "since", since);
    describe(words, "until", until);
    describe(words, "job", isId ? jobId : null);
    match(rule, words, "user", String.join(",", users));
    match(rule, words, "queue", String.join(",", queues));
    match(rule, words, "job-name", isId ? "" : job);
    names = rule.isEmpty() ? null : Matchers.of(rule);
    return words;
  }

  boolean accepts(String id, long epochMillis, Supplier<JobFacts> facts) {
    return (since == null || epochMillis >= since.toEpochMilli())
        && (until == null || epochMillis < until.toEpochMilli())
        && (jobId.isEmpty() || jobId.equals(id))
        && (names == null || names.test(facts.get()));
  }

  private static void match(Map<String, String> rule, List<String> words, String key, String glob) {
    if (!glob.isEmpty()) {
      rule.put(key, glob);
      describe(words, key, glob);
    }
  }

  private static void describe(List<String> words, String name, @Nullable Object value) {
    if (value != null) {
      words.add(name + " " + value);
    }
  }
}
