package io.splitwarden.reuse;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Decides, for the whole job, which attempts get a plain JVM of their own. */
final class JvmChoice {
  private static final Logger LOG = LoggerFactory.getLogger(JvmChoice.class);

  private @Nullable String jobWideReason;

  synchronized void stayPlain(String reason) {
    if (jobWideReason == null) {
      jobWideReason = reason;
      LOG.warn("Every map from now on gets a fresh JVM, because {}", reason);
    }
  }

  /** Empty if the attempt may run in a warm JVM. */
  synchronized Optional<String> plainReason(Attempt attempt) {
    if (jobWideReason == null && attempt.isRetry) {
      return Optional.of("a retry gets a fresh JVM");
    }
    return Optional.ofNullable(jobWideReason);
  }
}
