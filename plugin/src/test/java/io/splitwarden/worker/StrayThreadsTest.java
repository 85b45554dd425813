package io.splitwarden.worker;

import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class StrayThreadsTest {
  private final Configuration job = new Configuration(false);
  private final StrayThreads threads = new StrayThreads();
  private final ExecutorService pool = Executors.newSingleThreadExecutor();

  @AfterEach
  void endPool() {
    pool.shutdownNow();
  }

  @Test
  void waitsForAPoolsWorkAndNotForThePool() throws Exception {
    Future<?> work = pool.submit(() -> new CountDownLatch(1).await(300, MILLISECONDS));

    threads.awaitWork(job);

    assertThat(work).isDone();
  }

  @Test
  void waitsNoLongerThanTheAmWould() throws Exception {
    job.setLong(MRJobConfig.TASK_EXIT_TIMEOUT, 100);
    Future<?> work = pool.submit(() -> new CountDownLatch(1).await(1, HOURS));

    threads.awaitWork(job);

    assertThat(work).isNotDone();
  }
}
