package io.splitwarden.command;

import io.splitwarden.site.Background;
import java.io.InterruptedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/** Hadoop's default and site files, which can be parsed while picocli parses the command line. */
public final class SiteFiles {
  private static final List<String> NO_WORK =
      Arrays.asList("help", "-h", "--help", "-V", "--version");

  private static @Nullable FutureTask<Configuration> ahead;

  private SiteFiles() {}

  /** Starts on another thread, unless the line asks for help or for Hadoop's log. */
  public static synchronized void readAheadFor(String... args) {
    for (String word : args) {
      if (NO_WORK.contains(word) || word.startsWith("--verbose")) {
        return;
      }
    }
    ahead = new FutureTask<>(new QuietReader());
    Background.daemon("splitwarden-site-files", ahead).start();
  }

  /** A configuration of the caller's own. */
  static synchronized Configuration read() throws InterruptedIOException {
    FutureTask<Configuration> started = ahead;
    ahead = null;
    try {
      return started == null ? Parser.parse() : started.get();
    } catch (ExecutionException e) {
      throw new IllegalStateException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while reading Hadoop's settings");
    }
  }

  private static final class QuietReader implements Callable<Configuration> {
    @Override
    public Configuration call() {
      LogNoise.silence();
      return Parser.parse();
    }
  }

  /** A class apart, so that {@code --help} loads no more of Hadoop than it must. */
  private static final class Parser {
    static Configuration parse() {
      return new JobConf();
    }
  }
}
