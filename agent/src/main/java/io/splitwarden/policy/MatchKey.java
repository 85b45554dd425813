package io.splitwarden.policy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** The facts that a rule can match, each with the spellings under which a job answers to it. */
enum MatchKey {
  QUEUE("match.queue"),
  USER("match.user"),
  GROUP("match.group"),
  JOB_NAME("match.job-name"),
  INPUT_FORMAT("match.input-format"),
  INPUT_PATH("match.input-path");

  private static final Pattern FILE_SYSTEM = Pattern.compile("^([\\w+.-]+:)(//[^/]*)?");
  private static final String ROOT_QUEUE = "root.";

  /** Marks a queue that was named by its last part alone. */
  private static final String LEAF_ONLY = ":";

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
        return pathSpellings(job.inputPaths());
    }
    throw new AssertionError(this);
  }

  /** The alternatives that a condition lists. A job's name is one glob, as it may hold anything. */
  List<String> globs(String value) {
    List<String> globs = new ArrayList<>();
    for (String each : this == JOB_NAME ? Collections.singletonList(value) : items(value)) {
      String glob = Values.trimmed(each);
      if (!glob.isEmpty()) {
        globs.add(glob);
      }
      if (this == QUEUE && glob.matches(".*\\.[\\w-]+")) {
        globs.add(LEAF_ONLY + lastPart(glob));
      }
    }
    return globs;
  }

  /** Splits outside braces. Blanks separate too, except where a name may hold one. */
  private List<String> items(String value) {
    String separators = this == GROUP || this == INPUT_PATH ? ",;\r\n" : ",;|\r\n\t ";
    String list = value.replaceAll("\\s*,\\s*", ",");
    List<String> items = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int i = 0; i < list.length(); i++) {
      char c = list.charAt(i);
      depth += c == '{' ? 1 : c == '}' ? -1 : 0;
      if (depth == 0 && separators.indexOf(c) >= 0) {
        items.add(list.substring(start, i));
        start = i + 1;
      }
    }
    items.add(list.substring(start));
    return items;
  }

  /** A client knows "etl" where YARN answers "root.batch.etl", and one rule has to fit both. */
  private static List<String> queueNames(String queue) {
    String relative = queue.startsWith(ROOT_QUEUE) ? queue.substring(ROOT_QUEUE.length()) : queue;
    String leaf = queue.contains(".") ? lastPart(queue) : LEAF_ONLY + queue;
    return Arrays.asList(relative, ROOT_QUEUE + relative, leaf);
  }

  private static String lastPart(String dotted) {
    return dotted.substring(dotted.lastIndexOf('.') + 1);
  }

  /** A folder also answers with a slash, so that "/logs/" and "/logs/*" fit a job on "/logs". */
  private static List<String> pathSpellings(List<String> paths) {
    List<String> spellings = new ArrayList<>();
    for (String path : paths) {
      for (String start : Arrays.asList("$0", "$1//", "")) {
        String spelling = FILE_SYSTEM.matcher(path).replaceFirst(start);
        Collections.addAll(spellings, spelling, spelling + "/");
      }
    }
    return spellings;
  }
}
