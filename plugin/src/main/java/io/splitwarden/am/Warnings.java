package io.splitwarden.am;

import io.splitwarden.text.Plain;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Collects what an operator should know of this AM attempt, for its log and its record. */
final class Warnings {
  private static final int KEPT = 20;
  private static final int LENGTH = 1000;
  private static final Logger LOG = LoggerFactory.getLogger(Warnings.class);

  private final Set<String> texts = new LinkedHashSet<>();

  void add(String warning) {
    if (keep(warning)) {
      LOG.warn("Splitwarden: {}", Plain.line(warning));
    }
  }

  /** Runs our code on one of Hadoop's threads, which must not feel a fault in it. */
  void guard(String purpose, Runnable ours) {
    try {
      ours.run();
    } catch (RuntimeException | LinkageError fault) {
      // The message stays out of the record: it may quote anything that the fault touched.
      if (keep("the plugin could not " + purpose + ": " + fault.getClass().getName())) {
        LOG.error("Splitwarden could not {}; the job goes on", purpose, fault);
      }
    }
  }

  synchronized List<String> all() {
    return new ArrayList<>(texts);
  }

  private synchronized boolean keep(String warning) {
    return texts.size() < KEPT && texts.add(Plain.shortened(warning, LENGTH));
  }
}
