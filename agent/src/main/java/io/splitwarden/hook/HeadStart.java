package io.splitwarden.hook;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Weaves classes before the JVM asks for them, which hides most of Byte Buddy's start-up. */
final class HeadStart extends Thread {
  private final List<Hook> hooks;
  private final ClassLoader loader;

  private HeadStart(List<Hook> hooks, ClassLoader loader) {
    super("splitwarden-weaver");
    this.hooks = hooks;
    this.loader = loader;
  }

  static void weave(List<Hook> hooks, @Nullable ClassLoader loader) {
    if (loader != null) {
      Thread thread = new HeadStart(hooks, loader);
      thread.setDaemon(true);
      thread.start();
    }
  }

  @Override
  public void run() {
    // Problems are reported when the class really loads.
    Weaver.dryRun(hooks, loader);
  }
}
