package io.splitwarden.merge;

import java.io.Closeable;
import java.io.IOException;

/** The stock map task of one member, in one of Hadoop's two APIs. */
interface MemberTask extends Closeable {
  /** Opens the input before its turn, on another thread. It runs none of the job's own code. */
  void openAhead() throws IOException, InterruptedException;

  /** Opens the input, unless that is done, and runs the mapper over it. */
  void run() throws IOException, InterruptedException;
}
