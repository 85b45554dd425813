package io.splitwarden.planner;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbers host names in the order of their first appearance. */
final class Hosts {
  /** Stands for every name that says nothing about where data is. */
  static final int NOWHERE = 0;

  private final Map<@Nullable String, Integer> ids = new HashMap<>();
  private final List<String> names = new ArrayList<>();

  Hosts() {
    names.add("");
    ids.put(null, NOWHERE);
    ids.put("", NOWHERE);
    // What local and object-store file systems report for every block.
    ids.put("localhost", NOWHERE);
  }

  int idOf(@Nullable String name) {
    Integer id = ids.get(name);
    if (id == null) {
      id = names.size();
      ids.put(name, id);
      names.add(name);
    }
    return id;
  }

  String name(int id) {
    return names.get(id);
  }

  /** Every name but that of {@link #NOWHERE}. */
  List<String> names() {
    return new ArrayList<>(names.subList(NOWHERE + 1, names.size()));
  }

  /** How many ids there are, {@link #NOWHERE} included. */
  int size() {
    return names.size();
  }
}
