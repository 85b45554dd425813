package com.example.reuse;

/** A class of its own, so that only a task that calls it loads the variable's name. */
final class ContainerName {
  private ContainerName() {}

  static String read() {
    return System.getenv("CONTAINER_ID");
  }
}
