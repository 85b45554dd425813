package io.splitwarden.compare;

/** What the ResourceManager says of an application. */
final class YarnView {
  String state = "";
  String finalStatus = "";
  boolean finished;
  String name = "";
  String user = "";
  String queue = "";
  int amAttempts;

  /** Containers held now, the AM's included. */
  int runningContainers;

  /** Memory held so far, the AM's included. */
  long memoryMbSeconds;
}
