package io.splitwarden.proof.trust;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwarden.proof.code.ClassInfo;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where the walk stops: the JDK, logging and Hadoop methods that are trusted, with what each does.
 * The list is in {@code jdk.txt}, which explains the format, and {@code hadoop.txt}.
 */
public final class TrustList {
  public static final TrustList INSTANCE = new TrustList();

  final Map<String, Section> sections = new HashMap<>();
  private final List<String> libraryPrefixes = new ArrayList<>();
  private final List<String> readPrefixes = new ArrayList<>();
  private final Set<String> consumed = new HashSet<>();

  private TrustList() {
    load("jdk.txt");
    load("hadoop.txt");
  }

  private void load(String file) {
    try (BufferedReader lines =
        new BufferedReader(
            new InputStreamReader(TrustList.class.getResourceAsStream(file), UTF_8))) {
      Section section = new Section(false);
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (line.startsWith(" ")) {
          section.lines.add(line.trim());
        } else if (!line.isEmpty() && !line.startsWith("#")) {
          section = heading(line.replace('.', '/').split(" ", -1), section);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Headings that follow each other share the rules below them. */
  private Section heading(String[] words, Section previous) {
    boolean isValue = words[0].equals("value");
    boolean continues = previous.lines.isEmpty() && previous.isValue == isValue;
    Section section = continues ? previous : new Section(isValue);
    for (int i = 2; i < words.length; i++) {
      String name = words[1] + "/" + words[i];
      switch (words[0]) {
        case "library":
          libraryPrefixes.add(name.replace("*", ""));
          break;
        case "read":
          readPrefixes.add(name.endsWith("*") ? name.replace("*", "") : name + ";");
          break;
        case "consumed":
          consumed.add(name);
          break;
        default:
          if (sections.put(name, section) != null) {
            throw new IllegalStateException(name + " is in the trust list twice");
          }
      }
    }
    return section;
  }

  /** Whether the class is judged by this list, and not by reading its code. */
  public boolean isLibrary(String name) {
    return sections.containsKey(name)
        || (startsWithAny(name, libraryPrefixes) && !startsWithAny(name + ";", readPrefixes));
  }

  private static boolean startsWithAny(String name, List<String> prefixes) {
    for (String prefix : prefixes) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }

  public boolean lists(String name) {
    return sections.containsKey(name);
  }

  /** Whether no trusted method can store anything in an object of this type. */
  public boolean isValue(String name) {
    Section section = sections.get(name);
    return section != null && section.isValue;
  }

  /** Whether a method changes any argument that it declares with this type. */
  public boolean isConsumed(String name) {
    return consumed.contains(name);
  }

  /**
   * What a method does, or null if it is not trusted.
   *
   * @param candidates the library classes whose rules apply, the most specific first
   */
  public @Nullable Set<Effect> effectsOf(List<ClassInfo> candidates, String signature) {
    Set<Effect> effects = null;
    for (int i = 0; effects == null && i < candidates.size(); i++) {
      effects = lookUp(candidates.get(i).name, signature, i == 0 ? null : candidates.get(i));
    }
    if (effects == null && !candidates.isEmpty()) {
      String name = candidates.get(0).name;
      effects = lookUp(name.substring(0, name.lastIndexOf('/') + 1) + "*", signature, null);
    }
    return effects == null || effects.contains(Effect.NEVER) ? null : effects;
  }

  private @Nullable Set<Effect> lookUp(
      String name, String signature, @Nullable ClassInfo inheritedFrom) {
    Section section = sections.get(name);
    return section == null ? null : section.effectsOf(signature, inheritedFrom);
  }
}
