package io.splitwarden.site;

/** What a JVM needs if it runs the work of many stock tasks. */
public final class SharedJvm {
  /**
   * Where a null or an index has failed thousands of times, HotSpot drops the exception's message
   * and stack trace. A small stock task never gets that far, and a job may write either out.
   */
  public static final String OPTION = "-XX:-OmitStackTraceInFastThrow";

  private SharedJvm() {}
}
