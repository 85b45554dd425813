package io.splitwarden.proof.trust;

import io.splitwarden.proof.code.ClassInfo;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules that the trust list gives for a group of classes, parsed only when asked for. */
final class Section {
  final boolean isValue;
  final List<String> lines = new ArrayList<>();

  Section(boolean isValue) {
    this.isValue = isValue;
  }

  /** The effects on the first line that names the method, or null if none does. */
  @Nullable Set<Effect> effectsOf(String signature, @Nullable ClassInfo inheritedFrom) {
    for (String line : lines) {
      int colon = line.indexOf(':');
      for (String pattern : line.substring(colon + 2).split(" ", -1)) {
        // A bare * speaks for the class's own methods, not for those that a subtype adds.
        if (pattern.equals("*")
            ? inheritedFrom == null || inheritedFrom.offersName(signature)
            : matches(pattern, signature)) {
          return parse(line.substring(0, colon));
        }
      }
    }
    return null;
  }

  private static boolean matches(String pattern, String signature) {
    if (pattern.endsWith("*")) {
      return signature.regionMatches(0, pattern, 0, pattern.length() - 1);
    }
    return signature.startsWith(pattern)
        && (pattern.indexOf('(') >= 0 || signature.startsWith("(", pattern.length()));
  }

  static Set<Effect> parse(String names) {
    Set<Effect> effects = EnumSet.noneOf(Effect.class);
    for (String name : names.split(" ", -1)) {
      effects.add(Effect.valueOf(name.replace('-', '_').toUpperCase(Locale.ROOT)));
    }
    return effects;
  }
}
