package io.splitwarden.policy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The facts that a rule can match, each with the spellings under which a job answers to it. */
enum MatchKey {
  QUEUE("match.queue"),
  USER("match.user"),
  GROUP("match.group"),
  JOB_NAME("match.job-name"),
  INPUT_FORMAT("match.input-format"),
  INPUT_PATH("match.input-path");

  private static final String ROOT_QUEUE = "root.";

  final String spelling;

  MatchKey(String spelling) {
    this.spelling = spelling;
  }

  List<String> candidates(JobFacts job) {
    switch (this) {
      case QUEUE:
        return queueNames(job.queue());
      case USER:
        return Collections.singletonList(job.user());
      case GROUP:
        return job.groups();
      case JOB_NAME:
        return Collections.singletonList(job.jobName());
      case INPUT_FORMAT:
        return Arrays.asList(job.inputFormat(), lastPart(job.inputFormat()));
      case INPUT_PATH:
        return withAndWithoutFileSystem(job.inputPaths());
    }
    throw new AssertionError(this);
  }

  /** Commas outside braces list alternatives, except in a job's name, which may hold one. */
  List<String> globs(String value) {
    if (this == JOB_NAME) {
      return Collections.singletonList(value.trim());
    }
    List<String> globs = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int i = 0; i <= value.length(); i++) {
      char c = i < value.length() ? value.charAt(i) : ',';
      depth += c == '{' ? 1 : c == '}' ? -1 : 0;
      if (c == ',' && (depth == 0 || i == value.length())) {
        globs.add(value.substring(start, i).trim().replaceAll("\\s*,\\s*", ","));
        start = i + 1;
      }
    }
    globs.removeIf(String::isEmpty);
    return Collections.unmodifiableList(globs);
  }

  /** A client knows "etl" where YARN answers "root.etl", and one rule has to fit both. */
  private static List<String> queueNames(String queue) {
    String relative = queue.startsWith(ROOT_QUEUE) ? queue.substring(ROOT_QUEUE.length()) : queue;
    return Arrays.asList(relative, ROOT_QUEUE + relative, lastPart(queue));
  }

  private static String lastPart(String dotted) {
    return dotted.substring(dotted.lastIndexOf('.') + 1);
  }

  private static List<String> withAndWithoutFileSystem(List<String> paths) {
    List<String> spellings = new ArrayList<>(paths);
    for (String path : paths) {
      spellings.add(path.replaceFirst("^[\\w+.-]+:(//[^/]*)?", ""));
    }
    return spellings;
  }
}
