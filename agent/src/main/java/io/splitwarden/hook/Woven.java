package io.splitwarden.hook;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One class after weaving: its new bytes, and what became of each hook. */
final class Woven {
  private final byte @Nullable [] bytes;
  private final Map<String, Optional<String>> problemsByHook = new HashMap<>();

  Woven(byte @Nullable [] bytes) {
    this.bytes = bytes;
  }

  static Woven failed(List<Hook> hooks, String cause) {
    Woven woven = new Woven(null);
    for (Hook hook : hooks) {
      woven.missed(hook, cause);
    }
    return woven;
  }

  static String notAttached(Hook hook, String cause) {
    return "the hook on " + hook + " is not attached: " + cause;
  }

  void attached(Hook hook) {
    problemsByHook.put(hook.identity(), Optional.empty());
  }

  void missed(Hook hook, String cause) {
    problemsByHook.put(hook.identity(), Optional.of(notAttached(hook, cause)));
  }

  boolean covers(List<Hook> hooks) {
    return hooks.size() == problemsByHook.size()
        && hooks.stream().allMatch(hook -> problemsByHook.containsKey(hook.identity()));
  }

  Optional<String> problem(Hook hook) {
    return problemsByHook.getOrDefault(
        hook.identity(), Optional.of(notAttached(hook, "no provider lists it")));
  }

  /** Null leaves the class as it was. */
  byte @Nullable [] bytes() {
    return bytes;
  }
}
