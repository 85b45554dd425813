package io.splitwarden.hook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class WeaverTest {
  private static final String SUBMITTER = "org.apache.hadoop.mapreduce.JobSubmitter";
  private static final String ADVICE = "io.splitwarden.hook.client.SubmitAdvice$Submit";

  private final ClassLoader loader = getClass().getClassLoader();

  @Test
  void everyClientHookFitsHadoop() {
    assertThat(Weaver.dryRun(ClientHooks.all(), loader)).isEmpty();
  }

  @Test
  void namesAHookWhoseMethodOrClassIsMissing() {
    List<Hook> hooks =
        List.of(
            Hook.on(SUBMITTER, "submitJobInternal", 3, ADVICE), Hook.on("no.Such", "x", 0, ADVICE));
    assertThat(Weaver.dryRun(hooks, loader))
        .satisfiesExactly(
            first -> assertThat(first).contains("submitJobInternal", "no such method"),
            second -> assertThat(second).contains("no.Such", "not on the class path"));
  }

  @Test
  void withoutTheAgentNoHookCountsAsAttached() {
    assertThat(Hooks.problems(ClientHooks.all(), loader)).hasSameSizeAs(ClientHooks.all());
  }
}
