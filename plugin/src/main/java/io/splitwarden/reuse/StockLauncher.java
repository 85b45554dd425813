package io.splitwarden.reuse;

import io.splitwarden.worker.Members;
import java.lang.reflect.Field;
import java.util.Collections;
import java.util.Map;
import org.apache.hadoop.mapreduce.v2.api.records.TaskAttemptId;
import org.apache.hadoop.mapreduce.v2.app.launcher.ContainerLauncherImpl;
import org.apache.hadoop.yarn.api.records.ContainerId;

/** Keeps true the record that Hadoop's launcher has of each running container. */
final class StockLauncher {
  private final Field recordsField;
  private final Field recordedAttempt;
  private volatile Map<?, ?> records = Collections.emptyMap();

  StockLauncher() throws ReflectiveOperationException {
    recordsField = Members.field(ContainerLauncherImpl.class, "containers");
    recordedAttempt =
        Members.field(
            Members.type(ContainerLauncherImpl.class.getName() + "$Container"), "taskAttemptID");
  }

  /** The AM makes its launcher after reuse is engaged. */
  void attach(Object launcher) throws IllegalAccessException {
    records = (Map<?, ?>) recordsField.get(launcher);
  }

  /** Whoever the record names is told when the container has been stopped. */
  void rename(ContainerId container, TaskAttemptId attempt) throws IllegalAccessException {
    Object record = records.get(container);
    if (record != null) {
      synchronized (record) {
        recordedAttempt.set(record, attempt);
      }
    }
  }

  /** Otherwise the AM would try to stop the container when it exits, perhaps on a dead node. */
  void forget(ContainerId container) {
    records.remove(container);
  }
}
