package io.splitwarden.command;

import io.splitwarden.text.Plain;
import java.io.Console;
import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One line on standard error that rewrites itself. It shows nothing in a pipe. */
public final class Progress {
  private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
  private static final int WIDTH = 78;
  private static final String ERASE_LINE = "\r\033[K";

  private final PrintWriter terminal;
  private final boolean enabled = isTerminal(System.console());
  private boolean visible;
  private long drawnAt;

  Progress(PrintWriter terminal) {
    this.terminal = terminal;
  }

  /** Names the step that starts now. */
  public synchronized void show(String text) {
    if (enabled) {
      terminal.print(ERASE_LINE + Plain.shortened(Plain.line(text), WIDTH));
      terminal.flush();
      visible = true;
      drawnAt = System.nanoTime();
    }
  }

  /** For a running count: most calls are dropped. */
  public synchronized void update(String text) {
    if (!visible || System.nanoTime() - drawnAt > REDRAW_NANOS) {
      show(text);
    }
  }

  public synchronized void clear() {
    if (visible) {
      terminal.print(ERASE_LINE);
      terminal.flush();
      visible = false;
    }
  }

  // Java 22 to 24 have a console even in a pipe, and add a method to tell.
  private static boolean isTerminal(@Nullable Console console) {
    try {
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException e) {
      return true;
    }
  }
}
