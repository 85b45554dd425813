package io.splitwarden.worker;

import java.io.IOException;
import java.net.URI;
import java.security.PrivilegedExceptionAction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.ipc.CallerContext;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapred.TaskLog;
import org.apache.hadoop.mapred.TaskUmbilicalProtocol;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.counters.Limits;
import org.apache.hadoop.mapreduce.v2.util.MRApps;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;
import org.apache.hadoop.metrics2.source.JvmMetrics;
import org.apache.hadoop.security.Credentials;
import org.apache.hadoop.security.SecurityUtil;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.ApplicationClassLoader;
import org.apache.hadoop.util.ReflectionUtils;
import org.apache.hadoop.util.StringUtils;
import org.apache.hadoop.yarn.YarnUncaughtExceptionHandler;
import org.apache.hadoop.yarn.api.ApplicationConstants.Environment;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What Hadoop's child sets up for one task, split into what a JVM needs once and a task anew. */
final class JobRuntime {
  private static final Logger LOG = LoggerFactory.getLogger(JobRuntime.class);

  private final JobConf template;
  private final Credentials credentials;
  private final Master master;
  private final UserGroupInformation user;

  /** Read once: under each task's alias the JDK would open the same jars again, and keep them. */
  private final @Nullable String jobClassPath = System.getenv(Environment.APP_CLASSPATH.name());

  JobRuntime(Arguments arguments, JobConf job) throws Exception {
    template = job;
    Thread.setDefaultUncaughtExceptionHandler(new YarnUncaughtExceptionHandler());
    Limits.init(job);
    UserGroupInformation.setConfiguration(job);
    SecurityUtil.setConfiguration(job);
    DefaultMetricsSystem.initialize("MapTask");
    JvmMetrics.initSingleton("MapTask", null);
    TaskLog.createLogSyncer();
    credentials = UserGroupInformation.getCurrentUser().getCredentials();
    master = new Master(arguments, job, credentials);
    user = UserGroupInformation.createRemoteUser(System.getenv(Environment.USER.name()));
    user.addCredentials(credentials);
    keepNameNodeConnection();
    String systemProperties = MRApps.getSystemPropertiesToLog(job);
    if (systemProperties != null) {
      LOG.info(systemProperties);
    }
  }

  Master master() {
    return master;
  }

  /** One user for all tasks, because Hadoop keeps a connection for each user object. */
  UserGroupInformation user() {
    return user;
  }

  long taskTimeoutMillis() {
    return template.getLong(MRJobConfig.TASK_TIMEOUT, 0);
  }

  boolean pingsShowLife() {
    return template.getBoolean("mapreduce.task.ping-for-liveliness-check.enabled", false);
  }

  /** Runs the task on this thread, whose context loader is the task's own. */
  void run(Task task, TaskUmbilicalProtocol umbilical) throws Exception {
    CallerContext.setCurrent(new CallerContext.Builder("mr_" + task.getTaskID()).build());
    ClassLoader taskLoader = Thread.currentThread().getContextClassLoader();
    JobConf job = copyOfTemplate();
    job.setClassLoader(taskLoader);
    StockChild.configure(job, task, new Credentials(credentials), master.jobToken());
    useJobClassLoaderIfAsked(job, taskLoader);
    asUser(
        () -> {
          StockChild.passSpillKeyToCurrentUser(task);
          FileSystem.get(job).setWorkingDirectory(job.getWorkingDirectory());
          task.run(job, umbilical);
          return null;
        });
  }

  void abort(Task task, TaskUmbilicalProtocol umbilical) throws IOException, InterruptedException {
    asUser(
        () -> {
          StockChild.abort(task, umbilical);
          return null;
        });
  }

  private JobConf copyOfTemplate() {
    // A new default resource makes the template forget its values; have it parse, not each copy.
    template.size();
    return new JobConf(template);
  }

  private void useJobClassLoaderIfAsked(JobConf job, ClassLoader parent) throws IOException {
    if (jobClassPath == null || !job.getBoolean(MRJobConfig.MAPREDUCE_JOB_CLASSLOADER, false)) {
      return;
    }
    String[] named = job.getTrimmedStrings(MRJobConfig.MAPREDUCE_JOB_CLASSLOADER_SYSTEM_CLASSES);
    String[] standard =
        StringUtils.getTrimmedStrings(ApplicationClassLoader.SYSTEM_CLASSES_DEFAULT);
    List<String> systemClasses =
        new ArrayList<>(Arrays.asList(named.length > 0 ? named : standard));
    systemClasses.add(JobCalls.class.getName());
    MRApps.setClassLoader(new ApplicationClassLoader(jobClassPath, parent, systemClasses), job);
  }

  /**
   * Hadoop drops its connections when the last HDFS client closes. This client is in no cache, so
   * no task can get or close it, and each task's own client finds the connection open.
   */
  private void keepNameNodeConnection() throws IOException, InterruptedException {
    URI uri = FileSystem.getDefaultUri(template);
    Class<? extends FileSystem> type = FileSystem.getFileSystemClass(uri.getScheme(), template);
    if (uri.getScheme().equals("hdfs")) {
      asUser(
          () -> {
            ReflectionUtils.newInstance(type, template).initialize(uri, template);
            return null;
          });
    }
  }

  private void asUser(PrivilegedExceptionAction<?> action)
      throws IOException, InterruptedException {
    user.doAs(action);
  }
}
