package io.splitwarden.launch;

import io.splitwarden.ladder.Action;
import io.splitwarden.site.Handover;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.slf4j.LoggerFactory;

/** Waits and start-up work that the AM of a replanned job does without. */
public final class Shortcuts {
  /** The ResourceManager answers "not yet" until it has stored the job's end, a matter of ms. */
  private static final int UNREGISTRATION_POLL_MILLIS = 100;

  private static volatile boolean replanned;
  private static volatile boolean withoutWebApp;

  private Shortcuts() {}

  /** Called when the AM has decided on uber mode, which is before it starts its web server. */
  public static void choose(Configuration conf, Object jobId, boolean uber) {
    Handover.read(conf, jobId.toString())
        .ifPresent(
            handover -> {
              replanned = !handover.action.equals(Action.NONE.label());
              withoutWebApp =
                  uber
                      && handover.insideAppMaster
                      && conf.get(MRJobConfig.MR_AM_WEBAPP_PORT_RANGE) == null;
            });
    if (withoutWebApp) {
      LoggerFactory.getLogger(Shortcuts.class)
          .info("Splitwarden starts no web server: it would take as long as this job");
    }
  }

  /** Whether the AM's web server is left out. The history server shows the job as usual. */
  public static boolean withoutWebApp() {
    return withoutWebApp;
  }

  /** Stock Hadoop sleeps a whole heartbeat before it asks again, while the client waits. */
  public static int unregistrationPoll(int stockMillis) {
    return replanned ? Math.min(stockMillis, UNREGISTRATION_POLL_MILLIS) : stockMillis;
  }
}
