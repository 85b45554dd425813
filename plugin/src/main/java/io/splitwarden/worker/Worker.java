package io.splitwarden.worker;

import io.splitwarden.hook.Hooks;
import io.splitwarden.hook.Installation;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.hadoop.mapred.JvmTask;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** The main class of every JVM in a warm container, in place of Hadoop's child. */
public final class Worker {
  private Worker() {}

  public static void main(String[] words) throws Exception {
    Instrumentation instrumentation = Installation.instrumentation().get();
    // A task that submits a job does so as it would on stock Hadoop.
    Hooks.unwatch(instrumentation);
    Arguments arguments = new Arguments(words);
    Optional<NextJvm> order = NextJvm.taken();
    ThisContainer container = new ThisContainer(instrumentation, order.isPresent());
    Optional<String> plainAttempt = order.orElse(arguments.firstJvm()).plainAttempt();
    Callable<JvmTask> jvm =
        plainAttempt.isPresent()
            ? () -> PlainJvm.run(plainAttempt.get(), arguments, container)
            : new WarmJvm(arguments, container, instrumentation)::run;
    if (order.isPresent()) {
      container.identity.renewAfterEarlierJvm();
    }
    orderSuccessor(jvm.call());
    container.identity.giveUp();
    exit();
  }

  static void orderSuccessor(JvmTask reply) throws IOException {
    Answer answer = Answer.of(reply);
    if (answer == Answer.RUN_IN_PLAIN_JVM) {
      NextJvm.plain(reply.getTask().getTaskID().toString()).place();
    } else if (answer == Answer.START_WARM_JVM) {
      NextJvm.WARM.place();
    } else {
      NextJvm.withdraw();
    }
  }

  /** A task's shutdown hooks get the time that the AM would give them, as the next task waits. */
  private static void exit() {
    Thread deadline =
        new Thread(
            () -> {
              try {
                Thread.sleep(MRJobConfig.TASK_EXIT_TIMEOUT_DEFAULT);
                Runtime.getRuntime().halt(0);
              } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
              }
            },
            "splitwarden exit deadline");
    deadline.setDaemon(true);
    deadline.start();
    System.exit(0);
  }
}
