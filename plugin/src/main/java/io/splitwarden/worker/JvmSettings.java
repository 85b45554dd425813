package io.splitwarden.worker;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TimeZone;
import org.apache.hadoop.security.UserGroupInformation;

/** A snapshot of the JVM's defaults. It catches a change however the task made it. */
final class JvmSettings {
  /** The JDK sets properties of its own under this prefix when it first needs them. */
  private static final String JDK_PROPERTIES = "sun.";

  private final UserGroupInformation user;
  private final Map<String, Object> before;

  JvmSettings(UserGroupInformation user) {
    this.user = user;
    before = read(user);
  }

  Optional<String> change() {
    Map<String, Object> after = read(user);
    Set<String> names = new HashSet<>(before.keySet());
    names.addAll(after.keySet());
    return names.stream()
        .filter(name -> !Objects.equals(before.get(name), after.get(name)))
        .findFirst()
        .map(name -> "the task changed the " + name);
  }

  private static Map<String, Object> read(UserGroupInformation user) {
    Map<String, Object> settings = new HashMap<>();
    // First, because the first look at the time zone sets a system property.
    settings.put("default time zone", TimeZone.getDefault().getID());
    settings.put(
        "default locale",
        Arrays.asList(
            Locale.getDefault(),
            Locale.getDefault(Locale.Category.DISPLAY),
            Locale.getDefault(Locale.Category.FORMAT)));
    settings.put("standard streams", Arrays.asList(System.in, System.out, System.err));
    settings.put("handler of uncaught exceptions", Thread.getDefaultUncaughtExceptionHandler());
    settings.put("user's tokens", new HashSet<>(user.getTokens()));
    for (Map.Entry<Object, Object> property : new HashMap<>(System.getProperties()).entrySet()) {
      if (!property.getKey().toString().startsWith(JDK_PROPERTIES)) {
        settings.put("system property " + property.getKey(), property.getValue());
      }
    }
    return settings;
  }
}
