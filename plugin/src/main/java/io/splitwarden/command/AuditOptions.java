package io.splitwarden.command;

import io.splitwarden.audit.AuditStore;
import io.splitwarden.policy.Policy;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin for commands that read the audit folder. */
public final class AuditOptions {
  private static final String PROPERTY = Policy.PREFIX + "audit.dir=";

  @Option(
      names = "--audit-dir",
      order = 80,
      paramLabel = "DIR",
      description = "The audit folder. Default: the policy's.")
  private @Nullable String auditDir;

  /** The folder on the command line, else each one that the policy or a rule names. */
  public List<String> folders(GenericOptions options) {
    return folders(options, options.policy());
  }

  /** As {@link #folders(GenericOptions)}, for a policy that is already at hand. */
  public List<String> folders(GenericOptions options, Policy policy) {
    String given = auditDir;
    for (String property : options.valuesOf("-D")) {
      if (auditDir == null && property.startsWith(PROPERTY)) {
        given = property.substring(PROPERTY.length());
      }
    }
    if (given != null) {
      return Collections.singletonList(given.trim());
    }
    return policy.allSettings().stream()
        .map(settings -> settings.auditDir().orElse(AuditStore.DEFAULT_DIR))
        .distinct()
        .collect(Collectors.toList());
  }

  /**
   * Opens each folder once. A rule's folder is made by its first job, so it may be missing.
   *
   * @throws FileNotFoundException if none exists
   */
  public void forEachStore(Configuration conf, GenericOptions options, StoreAction action)
      throws IOException {
    Set<String> seen = new LinkedHashSet<>();
    boolean found = false;
    for (String folder : folders(options)) {
      try (AuditStore store = AuditStore.open(conf, folder)) {
        if (seen.add(store.root().toString()) && store.fileSystem().exists(store.root())) {
          found = true;
          action.accept(store);
        }
      }
    }
    if (!found) {
      throw new FileNotFoundException(
          "there is no audit folder at "
              + String.join(" or ", seen)
              + "; run a job under the agent first, or name the folder with --audit-dir");
    }
  }

  /** Work on one open folder. */
  public interface StoreAction {
    void accept(AuditStore store) throws IOException;
  }
}
