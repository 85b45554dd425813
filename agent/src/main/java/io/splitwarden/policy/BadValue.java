package io.splitwarden.policy;

/** A value that cannot be read. The message says what to write in its place. */
final class BadValue extends Exception {
  private static final long serialVersionUID = 1L;

  BadValue(String fix) {
    super(fix);
  }

  String fix() {
    return String.valueOf(getMessage());
  }
}
