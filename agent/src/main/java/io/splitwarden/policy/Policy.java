package io.splitwarden.policy;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The operator's policy. A broken one still answers with what could be read, so that {@code
 * on-error} and {@code audit.dir} hold; callers check {@link #problems} before they act on it.
 */
public final class Policy {
  /** The start of every key. */
  public static final String PREFIX = "splitwarden.";

  /** The most rules that a policy may list. */
  public static final int MAX_RULES = 1000;

  private final String source;
  private final SortedMap<String, String> entries;
  private final Settings defaults;
  private final List<Rule> rules;
  private final List<String> problems;

  Policy(
      String source,
      SortedMap<String, String> entries,
      Settings defaults,
      List<Rule> rules,
      List<String> problems) {
    this.source = source;
    this.entries = Collections.unmodifiableSortedMap(entries);
    this.defaults = defaults;
    this.rules = rules;
    this.problems = Collections.unmodifiableList(problems);
  }

  /** Reads the policy out of a site file's properties; those of other programs are passed over. */
  public static Policy parse(String source, Map<String, String> properties, GlobSyntax globs) {
    return new PolicyParser(source, globs).parse(properties);
  }

  /** The policy of a file that could not be read at all. */
  public static Policy unreadable(String source, String cause) {
    return new Policy(
        source,
        new TreeMap<>(),
        Settings.defaults().build(),
        Collections.emptyList(),
        Collections.singletonList(source + ": " + cause));
  }

  /** Every key that a policy or a job can set, with NAME for a rule's name. */
  public static List<String> keys() {
    List<String> keys = new ArrayList<>(PolicyParser.topLevelKeys());
    keys.addAll(PolicyParser.ruleKeys("NAME"));
    return keys;
  }

  /** The values of the first rule that matches, over the policy's own. */
  public Settings settingsFor(JobFacts job) {
    for (Rule rule : rules) {
      if (rule.matches(job)) {
        return rule.settings;
      }
    }
    return defaults;
  }

  /** The values for a job that no rule matches. */
  public Settings defaults() {
    return defaults;
  }

  /** The defaults, then each rule's values in order. */
  public List<Settings> allSettings() {
    List<Settings> all = new ArrayList<>();
    all.add(defaults);
    rules.forEach(rule -> all.add(rule.settings));
    return all;
  }

  /** One sentence for each fault, with the file, the key, the value and the fix. */
  public List<String> problems() {
    return problems;
  }

  /** Where the policy was read. */
  public String source() {
    return source;
  }

  /** The policy's keys in lower case, with their trimmed values. */
  public SortedMap<String, String> entries() {
    return entries;
  }

  /** Sixteen hex digits that change with the policy's entries, not with the rest of its file. */
  public String hash() {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      entries.forEach(
          (key, value) ->
              digest.update((key + '\0' + value + '\0').getBytes(StandardCharsets.UTF_8)));
      return new BigInteger(1, digest.digest()).setBit(256).toString(16).substring(1, 17);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}
