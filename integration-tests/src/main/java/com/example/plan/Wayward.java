package com.example.plan;

import java.util.concurrent.FutureTask;

/** {@code Wayward HABIT IN OUT}: drivers that do not simply submit a job. */
public class Wayward {
  public static void main(String[] args) throws Exception {
    System.out.println("the driver's own output");
    String[] paths = {args[1], args[2]};
    switch (args[0]) {
      case "exits":
        System.exit(0);
        break;
      case "throws":
        throw new IllegalStateException("no input for today");
      case "delegates":
        new Thread(new FutureTask<>(() -> submitDespiteErrors(paths))).start();
        break;
      default:
        break;
    }
  }

  private static boolean submitDespiteErrors(String[] paths) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        OldTokenCount.main(paths);
        return true;
      } catch (Throwable retried) {
        System.out.println("trying again");
      }
    }
    return false;
  }
}
