package io.splitwarden.worker;

import io.splitwarden.hook.Hooks;
import io.splitwarden.hook.Installation;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.nio.file.Paths;
import java.util.Optional;
import org.apache.hadoop.mapred.JvmTask;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** The main class of every JVM in a warm container, in place of Hadoop's child. */
public final class Worker {
  private Worker() {}

  public static void main(String[] words) throws Exception {
    Instrumentation instrumentation = Installation.instrumentation().get();
    // A task that submits a job does so as it would on stock Hadoop.
    Hooks.unwatch(instrumentation);
    ContainerIdReaders idReaders = new ContainerIdReaders();
    instrumentation.addTransformer(idReaders);
    Arguments arguments = new Arguments(words);
    WorkFolder folder = WorkFolder.open(Paths.get("").toAbsolutePath());
    Findings.Check containerIsSpent = () -> Findings.first(idReaders::find, folder::damage);
    Optional<String> plainAttempt = NextJvm.taken().orElse(arguments.firstJvm()).plainAttempt();
    JvmTask lastReply =
        plainAttempt.isPresent()
            ? PlainJvm.run(plainAttempt.get(), arguments, folder, containerIsSpent)
            : new WarmJvm(arguments, folder, containerIsSpent, instrumentation).run();
    orderSuccessor(lastReply);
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
