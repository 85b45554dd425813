package io.splitwarden.command;

import io.splitwarden.audit.Problem;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/** Counts all that a reader of the audit folder could not use, and names the first of each kind. */
public final class Problems {
  private static final int MAX_NAMED_OF_A_KIND = 200;
  private static final int MAX_PRINTED_OF_A_KIND = 10;

  private final Map<String, Long> counts = new TreeMap<>();
  private final Map<String, TreeSet<Problem>> named = new TreeMap<>();

  public synchronized void add(Problem problem) {
    counts.merge(problem.kind.label(), 1L, Long::sum);
    TreeSet<Problem> ofKind =
        named.computeIfAbsent(
            problem.kind.label(), kind -> new TreeSet<>(Comparator.comparing(p -> p.place)));
    ofKind.add(problem);
    if (ofKind.size() > MAX_NAMED_OF_A_KIND) {
      ofKind.pollLast();
    }
  }

  public synchronized long count() {
    return counts.values().stream().mapToLong(Long::longValue).sum();
  }

  public synchronized Map<String, Long> countsByKind() {
    return new TreeMap<>(counts);
  }

  public synchronized List<Problem> named() {
    List<Problem> all = new ArrayList<>();
    named.values().forEach(all::addAll);
    return all;
  }

  /** Prints nothing if there are none. */
  public synchronized void print(PrintWriter out, String heading) {
    if (counts.isEmpty()) {
      return;
    }
    out.println(heading + ": " + count());
    named.forEach(
        (kind, problems) -> {
          problems.stream().limit(MAX_PRINTED_OF_A_KIND).forEach(p -> out.println("  " + p));
          long more = counts.getOrDefault(kind, 0L) - MAX_PRINTED_OF_A_KIND;
          if (more > 0) {
            out.println("  and " + more + " more " + kind + "; --json names more of them");
          }
        });
  }
}
