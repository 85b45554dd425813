package io.splitwarden.proof.code;

/** Ends a proof. The message is the reason that the job's owner reads. */
public final class Unproven extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Unproven(String reason) {
    super(reason, null, false, false);
  }

  /** A class's name as its author wrote it, in backquotes. */
  public static String quote(String internalName) {
    return "`" + internalName.replace('/', '.') + "`";
  }
}
