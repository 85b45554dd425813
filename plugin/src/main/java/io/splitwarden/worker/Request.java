package io.splitwarden.worker;

import io.splitwarden.text.Plain;

/**
 * What a JVM says when it asks the AM for a task. It travels in the process id field of Hadoop's
 * own {@code getTask} call, which the AM never reads, so it needs no new port or credential.
 */
public final class Request {
  /** The state of the JVM that asks. */
  public enum Kind {
    /** Clean, and able to run a task in a class loader of its own. */
    WARM,
    /** Hadoop's own child, which runs one task exactly as on stock. */
    PLAIN,
    /** Past its last task; another JVM can follow it in the container. */
    SPENT,
    /** It gave up on its task before any commit. */
    FAILED,
    /** The container must not run another task. */
    LEAVING
  }

  private static final String PREFIX = "splitwarden:";
  private static final int MAX_REASON_CHARS = 300;

  private final Kind kind;
  private final String reason;

  public Request(Kind kind, String reason) {
    this.kind = kind;
    this.reason = Plain.shortened(Plain.line(reason), MAX_REASON_CHARS);
  }

  /** Reads the process id field; whatever a worker did not write comes from a plain JVM. */
  public static Request decode(String field) {
    if (!field.startsWith(PREFIX)) {
      return new Request(Kind.PLAIN, "");
    }
    String[] parts = field.split(":", 3);
    return new Request(Kind.valueOf(parts[1]), parts[2]);
  }

  String encode() {
    return PREFIX + kind + ":" + reason;
  }

  public Kind kind() {
    return kind;
  }

  public String reason() {
    return reason;
  }
}
