package io.splitwarden.report;

import io.splitwarden.text.Plain;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One value for each name, in bounded memory: names past the limit share one value. */
final class Groups<T> {
  private static final int MAX_NAMES = 10_000;
  static final int MAX_LISTED = 200;
  private static final String OTHERS = "(others)";
  private static final int MAX_NAME_CHARS = 400;

  private final Map<String, T> values = new HashMap<>();
  private final Function<String, T> create;

  Groups(Function<String, T> create) {
    this.create = create;
  }

  T get(String fullName) {
    String name = Plain.shortened(fullName, MAX_NAME_CHARS);
    boolean fits = values.size() < MAX_NAMES || values.containsKey(name);
    return values.computeIfAbsent(fits ? name : OTHERS, create);
  }

  Stream<T> all() {
    return values.values().stream();
  }

  /** The greatest, greatest first. */
  List<T> top(Comparator<T> order) {
    return all().sorted(order.reversed()).limit(MAX_LISTED).collect(Collectors.toList());
  }
}
