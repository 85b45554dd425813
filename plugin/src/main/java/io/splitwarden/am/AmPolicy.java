package io.splitwarden.am;

import io.splitwarden.policy.Policy;
import io.splitwarden.policy.Settings;
import io.splitwarden.site.Handover;
import io.splitwarden.site.PolicyFiles;
import java.util.Collections;
import java.util.Objects;
import java.util.Optional;

/** Chooses between the policy on the AM's node and the copy that the client shipped. */
final class AmPolicy {
  private AmPolicy() {}

  /** The node's policy rules if it says anything at all. */
  static Policy choose(Optional<Policy> onNode, Optional<Handover> client) {
    Optional<Policy> stated =
        onNode.filter(policy -> !policy.entries().isEmpty() || !policy.problems().isEmpty());
    if (stated.isPresent()) {
      return stated.get();
    }
    if (client.isPresent()) {
      return shipped(client.get());
    }
    return onNode.orElseGet(
        () ->
            PolicyFiles.parse(
                "the defaults (the AM's node has no policy file)", Collections.emptyMap()));
  }

  /** The settings that the client went by. */
  static Settings settingsOf(Handover client) {
    Policy policy = shipped(client);
    return policy.allSettings().stream()
        .filter(settings -> Objects.equals(settings.rule().orElse(null), client.rule))
        .findFirst()
        .orElseGet(policy::defaults);
  }

  private static Policy shipped(Handover client) {
    return PolicyFiles.parse(client.policySource, client.policy);
  }
}
