package io.splitwarden.reuse;

import io.splitwarden.worker.HadoopCaches;
import io.splitwarden.worker.StockChild;
import java.util.Collections;
import java.util.List;

/** Looks up, with no AM running, the members of Hadoop's that reuse reaches by reflection. */
public final class InnerParts {
  private InnerParts() {}

  /** Empty if this Hadoop has them all. */
  public static List<String> problems() {
    try {
      StockAllocator.check();
      StockLauncher unused = new StockLauncher();
      Undo.committerField();
      TaskCall.check();
      StockChild.check();
      HadoopCaches.check();
      return Collections.emptyList();
    } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
      return Collections.singletonList(lack(e));
    }
  }

  static String lack(Throwable failure) {
    return "this Hadoop lacks what warm containers need: " + failure;
  }
}
