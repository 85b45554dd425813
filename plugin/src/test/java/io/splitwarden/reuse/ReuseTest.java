package io.splitwarden.reuse;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.hook.Weaver;
import io.splitwarden.reuse.hook.ReuseHooks;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;

class ReuseTest {
  @Test
  void everyHookFitsThisHadoop() {
    assertThat(Weaver.dryRun(ReuseHooks.all(), getClass().getClassLoader())).isEmpty();
  }

  /** This JVM has no agent. */
  @Test
  void refusesAndNamesTheHooksThatDidNotAttach() {
    assertThat(Reuse.engage(null, null, new Configuration(false), new RecordingListener()))
        .get()
        .asString()
        .contains("ContainerLauncherImpl.handle", "TaskAttemptListenerImpl.getTask");
  }

  @Test
  void theWorkerKeepsTheJobsJavaOptionsAndAppendsToItsLogs() {
    String java = "$JAVA_HOME/bin/java -XX:OnError='kill -9 %p' -Dx=1>2";
    String stock =
        java
            + " org.apache.hadoop.mapred.YarnChild 10.0.0.1 4000 attempt_1_1_m_0_0 2"
            + " 1><LOG_DIR>/stdout 2><LOG_DIR>/stderr ";

    assertThat(WorkerLaunch.command(List.of(stock), false, 1024).orElseThrow())
        .contains(java + " -XX:-OmitStackTraceInFastThrow -javaagent:splitwarden.jar ")
        .contains("1024 10.0.0.1 4000 attempt_1_1_m_0_0 2 1>><LOG_DIR>/stdout 2>><LOG_DIR>/stderr");
    assertThat(WorkerLaunch.command(List.of("java Other"), false, 1024)).isEmpty();
  }
}
