package io.splitwarden.worker;

import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;

/** Made before a task; after it, removes what the task left, or says what cannot be removed. */
final class Leftovers {
  private final JvmSettings settings;
  private final StrayThreads threads = new StrayThreads();

  Leftovers(UserGroupInformation user) {
    settings = new JvmSettings(user);
  }

  void awaitWork(Configuration job) throws InterruptedException {
    threads.awaitWork(job);
  }

  Optional<String> clear() throws Exception {
    // An unclean JVM exits untouched, so that the task's shutdown hooks find what they expect.
    Optional<String> unclean = Findings.first(JobCalls::takeUnclean, settings::change);
    if (unclean.isPresent()) {
      return unclean;
    }
    HadoopCaches.clear();
    QuickSteps.takeBackSortBuffer();
    JobCalls.deleteFiles();
    return Findings.first(threads::find, JobCalls::takeUnclean);
  }
}
