package io.splitwarden.worker;

import io.splitwarden.worker.Request.Kind;
import java.lang.instrument.Instrumentation;
import java.util.Optional;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JvmTask;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapred.TaskLog;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs tasks one after another, for as long as the AM has them and the JVM stays clean. */
final class WarmJvm {
  private static final Logger LOG = LoggerFactory.getLogger(WarmJvm.class);

  private final ThisContainer container;
  private final JobConf job;
  private final JobRuntime runtime;
  private final ClassPath classPath;
  private final JobClassWatch watch;
  private final Memory memory;

  WarmJvm(Arguments arguments, ThisContainer container, Instrumentation instrumentation)
      throws Exception {
    instrumentation.addTransformer(new Shortcuts());
    this.container = container;
    job = container.folder.readJob();
    runtime = new JobRuntime(arguments, job);
    classPath = new ClassPath(ClassLoader.getSystemClassLoader(), JobSources.ofThisJvm(job));
    watch = JobClassWatch.install(instrumentation, classPath);
    memory = new Memory(arguments.containerBytes());
  }

  /** Returns the AM's word on what follows this JVM. */
  JvmTask run() throws Exception {
    JvmTask reply = runtime.master().ask(new Request(Kind.WARM, ""));
    while (Answer.of(reply) == Answer.RUN_HERE) {
      reply = runAndAsk(reply.getTask());
    }
    return reply;
  }

  private JvmTask runAndAsk(Task task) throws Exception {
    String attempt = task.getTaskID().toString();
    TaskLogs.begin(attempt);
    // Should this JVM die under the task, the order is already there.
    NextJvm.plain(attempt).place();
    Leftovers leftovers = new Leftovers(runtime.user());
    TaskRun run = new TaskRun(task, runtime, new TaskClassLoader(classPath), watch);
    Optional<Request> setback = run.await();
    Request request = setback.isPresent() ? setback.get() : cleanUp(leftovers);
    if (request.kind() != Kind.WARM) {
      LOG.warn("This JVM runs no task after {}: {}", attempt, request.reason());
    }
    JvmTask reply = runtime.master().ask(request);
    if (run.isAlive()) {
      // An orderly exit would let the abandoned task go on working.
      Worker.orderSuccessor(reply);
      JobCalls.deleteFiles();
      TaskLog.syncLogsShutdown(null);
      Runtime.getRuntime().halt(0);
    }
    return reply;
  }

  private Request cleanUp(Leftovers leftovers) {
    try {
      leftovers.awaitWork(job);
      Optional<String> obstacle = container.obstacle(JobCalls.takeProcessStart());
      if (obstacle.isPresent()) {
        return new Request(Kind.LEAVING, obstacle.get());
      }
      Optional<String> unclean = Findings.first(watch::escape, leftovers::clear, memory::shortage);
      // Also if a fresh JVM follows, since that could no longer refuse its task.
      obstacle = container.identity.renew();
      if (obstacle.isPresent()) {
        return new Request(Kind.LEAVING, obstacle.get());
      }
      if (unclean.isPresent()) {
        return new Request(Kind.SPENT, unclean.get());
      }
      container.folder.tidy();
      return new Request(Kind.WARM, "");
    } catch (Exception e) {
      LOG.warn("Cannot clean up after the task", e);
      return new Request(Kind.LEAVING, "cleaning up after a task failed: " + e);
    }
  }
}
