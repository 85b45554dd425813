package io.splitwarden.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.hadoop.fs.Path;

/**
 * Reads every record under an audit folder, job by job. A job's records share a folder, so only one
 * folder for each thread is in memory at a time.
 */
public final class AuditScan<T extends RecordHeader> {
  /** Twice a batch. Only a folder of local jobs, or one filled by other means, holds more. */
  private static final int MAX_JOBS_IN_MEMORY = 20_000;

  private final AuditStore store;
  private final Class<T> view;
  private final Consumer<List<T>> jobs;
  private final Consumer<Problem> problems;

  /**
   * Both consumers are called from several threads.
   *
   * @param jobs takes the last revision of each record of one job
   */
  public AuditScan(
      AuditStore store, Class<T> view, Consumer<List<T>> jobs, Consumer<Problem> problems) {
    this.store = store;
    this.view = view;
    this.jobs = jobs;
    this.problems = problems;
  }

  public void run() throws InterruptedException {
    FolderWalk.run(store.root(), this::readFolder);
  }

  private List<Path> readFolder(Path folder) {
    Map<List<String>, List<T>> pending = new LinkedHashMap<>();
    List<Path> subfolders =
        new FolderFiles(store, problems)
            .visit(
                folder,
                file ->
                    new RecordFile(store, file, problems)
                        .read(view, "", (record, line) -> add(record, pending)));
    pending.values().forEach(jobs);
    return subfolders;
  }

  private void add(T record, Map<List<String>, List<T>> pending) {
    List<String> job =
        record.jobId.startsWith("job_")
            ? Arrays.asList(record.user, record.jobId)
            : record.identity();
    keepLatest(record, pending.computeIfAbsent(job, key -> new ArrayList<>(2)));
    if (pending.size() > MAX_JOBS_IN_MEMORY) {
      jobs.accept(pending.remove(pending.keySet().iterator().next()));
    }
  }

  private void keepLatest(T record, List<T> records) {
    for (int i = 0; i < records.size(); i++) {
      if (records.get(i).identity().equals(record.identity())) {
        records.set(i, RecordHeader.later(records.get(i), record));
        return;
      }
    }
    records.add(record);
  }
}
