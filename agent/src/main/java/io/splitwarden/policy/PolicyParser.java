package io.splitwarden.policy;

import static io.splitwarden.policy.Policy.PREFIX;

import io.splitwarden.text.Plain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a site file's properties into a {@link Policy}, collecting every fault on the way. */
final class PolicyParser {
  private static final String RULES = PREFIX + "rules";
  private static final String RULE = PREFIX + "rule.";
  private static final String PRODUCT = "splitwarden";
  private static final Pattern LIST_SEPARATOR = Pattern.compile("[,; ]+");

  /** Finding the nearest spelling compares a key with every rule's name. */
  private static final int MOST_KEYS_EXPLAINED = 20;

  private final String source;
  private final GlobSyntax globs;
  private final SortedMap<String, String> entries = new TreeMap<>();
  private final Map<String, String> keysAsTyped = new HashMap<>();
  private final Set<String> understood = new HashSet<>(JobOptions.KEYS);
  private final List<String> problems = new ArrayList<>();

  PolicyParser(String source, GlobSyntax globs) {
    this.source = source;
    this.globs = globs;
  }

  static List<String> topLevelKeys() {
    List<String> keys = settingKeys(PREFIX);
    keys.add(RULES);
    keys.addAll(JobOptions.KEYS);
    return keys;
  }

  static List<String> ruleKeys(String name) {
    List<String> keys = settingKeys(RULE + name + ".");
    for (MatchKey key : MatchKey.values()) {
      keys.add(RULE + name + "." + key.spelling);
    }
    return keys;
  }

  private static List<String> settingKeys(String prefix) {
    List<String> keys = new ArrayList<>();
    for (SettingKey key : SettingKey.values()) {
      keys.add(prefix + key.spelling);
    }
    return keys;
  }

  Policy parse(Map<String, String> properties) {
    new TreeMap<>(properties).forEach(this::collect);
    Settings defaults = settings(PREFIX, Settings.defaults());
    Set<String> names = ruleNames();
    List<Rule> rules = new ArrayList<>();
    for (String name : names) {
      rules.add(rule(name, defaults));
    }
    reportUnknownKeys(names);
    return new Policy(source, entries, defaults, rules, problems);
  }

  private void reportUnknownKeys(Set<String> ruleNames) {
    List<String> unknown = new ArrayList<>(entries.keySet());
    unknown.removeIf(understood::contains);
    int explained = Math.min(unknown.size(), MOST_KEYS_EXPLAINED);
    unknown.subList(0, explained).forEach(key -> problem(key, unknownKeyFix(key, ruleNames)));
    if (unknown.size() > explained) {
      problems.add(
          Plain.line(source + ": " + Plain.count(unknown.size() - explained, "more unknown key")));
    }
  }

  private void collect(String typedKey, String value) {
    String key = Values.normalized(typedKey);
    boolean unset = Values.normalized(value).isEmpty() && !key.contains(".match.");
    if (unset || !looksLikeOurs(key)) {
      return;
    }
    String earlier = entries.put(key, value.trim());
    String earlierSpelling = keysAsTyped.put(key, typedKey);
    if (earlier != null && !earlier.equals(value.trim())) {
      problem(key, earlierSpelling + " is the same key with another value; keep one");
    }
  }

  /** A slip in the product's name must not turn a limit off in silence. */
  private static boolean looksLikeOurs(String key) {
    int dot = key.indexOf('.');
    return key.contains(PREFIX)
        || key.startsWith(PRODUCT)
        || (dot > 0 && Spelling.distance(key.substring(0, dot), PRODUCT) <= 2);
  }

  private Settings settings(String prefix, Settings.Builder builder) {
    for (SettingKey key : SettingKey.values()) {
      String value = take(prefix + key.spelling);
      try {
        if (value != null) {
          key.apply(value, builder);
        }
      } catch (BadValue bad) {
        problem(prefix + key.spelling, bad.fix());
      }
    }
    return builder.build();
  }

  private Set<String> ruleNames() {
    Set<String> names = new LinkedHashSet<>();
    String listed = take(RULES);
    if (listed != null && !Values.isNone(listed)) {
      Collections.addAll(names, LIST_SEPARATOR.split(Values.normalized(listed), -1));
      names.remove("");
    }
    if (names.size() > Policy.MAX_RULES) {
      problem(RULES, "list at most " + Policy.MAX_RULES + " rules; one glob can match many names");
      understood.addAll(entries.keySet());
      names.clear();
    }
    return names;
  }

  private Rule rule(String name, Settings defaults) {
    String prefix = RULE + name + ".";
    if (entries.subMap(prefix, prefix + Character.MAX_VALUE).isEmpty()) {
      problem(RULES, "no key starts with " + prefix + "; define that rule or drop its name");
    }
    Map<MatchKey, Predicate<String>> conditions = new EnumMap<>(MatchKey.class);
    for (MatchKey key : MatchKey.values()) {
      String value = take(prefix + key.spelling);
      if (value != null) {
        conditions.put(key, condition(prefix + key.spelling, key.globs(value)));
      }
    }
    return new Rule(conditions, settings(prefix, defaults.toBuilder().rule(name)));
  }

  private Predicate<String> condition(String key, List<String> alternatives) {
    if (alternatives.isEmpty()) {
      problem(key, "an empty condition matches no job; write a glob, or remove the key");
    }
    List<Predicate<String>> compiled = new ArrayList<>();
    for (String glob : alternatives) {
      try {
        compiled.add(globs.compile(glob));
      } catch (RuntimeException malformed) {
        problem(key, "not a glob (" + malformed.getMessage() + "); escape [ and { with \\");
      }
    }
    return text -> compiled.stream().anyMatch(glob -> glob.test(text));
  }

  private @Nullable String take(String key) {
    understood.add(key);
    String value = entries.get(key);
    if (value != null && value.contains("${")) {
      problem(key, "write the value out: a job could give the variable any value");
      return null;
    }
    return value;
  }

  private static String unknownKeyFix(String key, Set<String> ruleNames) {
    List<String> known = topLevelKeys();
    int nameEnd = key.indexOf('.', RULE.length());
    if (key.startsWith(RULE) && nameEnd > 0) {
      String name = key.substring(RULE.length(), nameEnd);
      if (ruleKeys(name).contains(key)) {
        return "rule "
            + name
            + " is not listed in "
            + RULES
            + (ruleNames.isEmpty()
                ? "; add it there"
                : "; add it there, or did you mean " + Spelling.nearest(name, ruleNames) + "?");
      }
      known.addAll(ruleKeys(name));
    } else if (!ruleNames.isEmpty()) {
      known.addAll(ruleKeys(Spelling.nearest(key, ruleNames)));
    }
    return "unknown key; did you mean " + Spelling.nearest(key, known) + "?";
  }

  private void problem(String key, String fix) {
    String value = Plain.shortened(entries.getOrDefault(key, ""), 200);
    String typedKey = Plain.shortened(keysAsTyped.getOrDefault(key, key), 200);
    problems.add(Plain.line(source + ": " + typedKey + " = \"" + value + "\": " + fix));
  }
}
