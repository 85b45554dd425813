package io.splitwarden.reuse;

import io.splitwarden.worker.Answer;
import java.io.IOException;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapred.JvmTask;
import org.jspecify.annotations.Nullable;

/**
 * The task of a container's current attempt. It is kept as bytes, since it may go to several JVMs
 * in turn and writing a map task destroys it.
 */
final class TaskCopy {
  private byte @Nullable [] bytes;

  synchronized void clear() {
    bytes = null;
  }

  synchronized JvmTask spell(Answer answer, TaskCall call) throws Exception {
    if (!answer.hasTask()) {
      return new JvmTask(null, answer.shouldDie());
    }
    if (bytes == null) {
      JvmTask stock = call.askStock();
      if (stock == null || stock.getTask() == null) {
        // The attempt has just been killed, and its container is about to be stopped.
        return spell(Answer.EXIT, call);
      }
      bytes = WritableUtils.toByteArray(stock);
    }
    return new JvmTask(read(bytes).getTask(), answer.shouldDie());
  }

  private static JvmTask read(byte[] bytes) throws IOException {
    DataInputBuffer in = new DataInputBuffer();
    in.reset(bytes, bytes.length);
    JvmTask copy = new JvmTask();
    copy.readFields(in);
    return copy;
  }
}
