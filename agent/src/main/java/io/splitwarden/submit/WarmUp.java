package io.splitwarden.submit;

import com.google.gson.Gson;
import io.splitwarden.audit.PlanRecord;
import io.splitwarden.proof.JobProof;
import io.splitwarden.site.Background;
import io.splitwarden.site.Handover;
import java.util.Collections;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/**
 * Most of a JVM's first plan is spent on loading the classes of the proof and of Gson. This does
 * that on another thread, while Hadoop stages the job's files.
 */
final class WarmUp {
  private static boolean started;

  /** Dropped once it has ended, since a thread holds on to its class loader. */
  private static @Nullable Thread thread;

  private WarmUp() {}

  static synchronized void start(JobConf job) {
    if (started) {
      return;
    }
    started = true;
    // Library jars may be remote, and are not worth fetching twice.
    JobConf copy = job.get("tmpjars") == null ? new JobConf(job) : null;
    thread = Background.daemon("splitwarden-warm-up", () -> rehearse(copy));
    thread.start();
  }

  /** Class initializers that run on two threads can deadlock, so the real work waits for this. */
  static synchronized void await() {
    try {
      if (thread != null) {
        thread.join();
        thread = null;
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void rehearse(@Nullable JobConf job) {
    if (job != null) {
      JobProof.of(job, Collections.emptyList()).cut();
    }
    String unused = new Gson().toJson(new Object[] {new PlanRecord(), new Handover()});
  }
}
