package io.splitwarden.site;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CommonConfigurationKeysPublic;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.conf.HAUtil;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.exceptions.YarnException;

/**
 * Asks the ResourceManager once, for a bounded time, where YARN's client retries for 15 minutes.
 */
public final class ImpatientYarn {
  private static final long CONNECT_MILLIS = 2000;

  private ImpatientYarn() {}

  /** Some calls to a started client. */
  public interface Question<T> {
    T ask(YarnClient yarn) throws IOException, YarnException;
  }

  /**
   * Returns the answer.
   *
   * @throws IOException with the cause, if the question failed or was not answered in time
   */
  public static <T> T ask(Configuration conf, Duration patience, Question<T> question)
      throws IOException {
    Configuration once = withoutRetries(conf, patience);
    // Name lookups and logins have no timeout of their own, so the wait is bounded from outside.
    Future<T> answer = Background.start("splitwarden-yarn", () -> askNewClient(once, question));
    try {
      return answer.get(patience.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      Throwable cause = Objects.requireNonNull(e.getCause());
      throw new IOException(cause.getMessage(), cause);
    } catch (TimeoutException e) {
      throw new IOException("no answer within " + patience.toMillis() + " ms", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while asking the ResourceManager");
    } finally {
      answer.cancel(true);
    }
  }

  private static <T> T askNewClient(Configuration conf, Question<T> question) throws IOException {
    try (YarnClient yarn = YarnClient.createYarnClient()) {
      yarn.init(conf);
      yarn.start();
      return question.ask(yarn);
    } catch (YarnException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private static Configuration withoutRetries(Configuration conf, Duration patience) {
    Configuration once = new YarnConfiguration(conf);
    once.setLong(YarnConfiguration.RESOURCEMANAGER_CONNECT_MAX_WAIT_MS, 1);
    once.setLong(YarnConfiguration.RESOURCEMANAGER_CONNECT_RETRY_INTERVAL_MS, 1);
    // Each of several ResourceManagers gets one try, since only one of them is active.
    once.setInt(YarnConfiguration.CLIENT_FAILOVER_MAX_ATTEMPTS, HAUtil.getRMHAIds(once).size());
    once.setInt(CommonConfigurationKeysPublic.IPC_CLIENT_CONNECT_MAX_RETRIES_KEY, 0);
    once.setInt(
        CommonConfigurationKeysPublic.IPC_CLIENT_CONNECT_MAX_RETRIES_ON_SOCKET_TIMEOUTS_KEY, 0);
    once.setLong(
        CommonConfigurationKeysPublic.IPC_CLIENT_CONNECT_TIMEOUT_KEY,
        Math.min(patience.toMillis(), CONNECT_MILLIS));
    once.setBoolean(YarnConfiguration.TIMELINE_SERVICE_ENABLED, false);
    once.setBoolean(YarnConfiguration.APPLICATION_HISTORY_ENABLED, false);
    return once;
  }
}
