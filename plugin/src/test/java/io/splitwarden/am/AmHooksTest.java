package io.splitwarden.am;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.hook.Hook;
import io.splitwarden.hook.Hooks;
import io.splitwarden.hook.Weaver;
import java.util.List;
import org.junit.jupiter.api.Test;

class AmHooksTest {
  @Test
  void everyHookFindsItsMethod() {
    List<Hook> hooks = Hooks.forAppMaster();

    assertThat(hooks).anyMatch(hook -> hook.toString().endsWith("createSchedulerProxy"));
    assertThat(Weaver.dryRun(hooks, getClass().getClassLoader())).isEmpty();
  }
}
