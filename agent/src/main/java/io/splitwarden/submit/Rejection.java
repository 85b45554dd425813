package io.splitwarden.submit;

import io.splitwarden.text.Plain;
import java.io.IOException;

/** The policy refuses this job. Drivers see an IOException from their submit. */
final class Rejection extends IOException {
  private static final long serialVersionUID = 1L;

  Rejection(String rule, String reason) {
    super(Plain.line("Splitwarden rejected this job under " + rule + ": " + reason));
  }
}
