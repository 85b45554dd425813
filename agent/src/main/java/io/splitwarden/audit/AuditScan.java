package io.splitwarden.audit;

import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/**
 * Reads every record under an audit folder, job by job. A job's records share a folder, so only one
 * folder for each thread is in memory at a time.
 */
public final class AuditScan<T> {
  /** More than a batch. Only a folder of unnumbered jobs, each with one record, can hold more. */
  private static final int MAX_JOBS_IN_MEMORY = 12_000;

  private final AuditStore store;
  private final RecordView<T> view;
  private final Consumer<Collection<Stored<T>>> jobs;
  private final Consumer<Problem> problems;

  /**
   * The view and {@code problems} are called from several threads at once.
   *
   * @param jobs takes the last revision of each record of a job; one call at a time, in fixed order
   */
  public AuditScan(
      AuditStore store,
      RecordView<T> view,
      Consumer<Collection<Stored<T>>> jobs,
      Consumer<Problem> problems) {
    this.store = store;
    this.view = view;
    this.jobs = jobs;
    this.problems = problems;
  }

  public void run() {
    FolderWalk.run(store.root(), (folder, awaitTurn) -> new Folder(awaitTurn).read(folder));
  }

  private final class Folder {
    private final Map<List<String>, Map<List<String>, Stored<T>>> pending = new LinkedHashMap<>();
    private final Runnable awaitTurn;

    Folder(Runnable awaitTurn) {
      this.awaitTurn = awaitTurn;
    }

    List<Path> read(Path folder) {
      List<Path> subfolders = new FolderFiles(store, problems).visit(folder, this::readFile);
      if (subfolders.isEmpty() && pending.isEmpty() && folder.equals(store.root())) {
        subfolders.addAll(new UserFolders(store).own());
      }
      awaitTurn.run();
      pending.values().forEach(job -> jobs.accept(job.values()));
      return subfolders;
    }

    private boolean readFile(FileStatus file) {
      Optional<List<Stored<T>>> digest = new Digests<>(store, view).read(file);
      digest.ifPresent(records -> records.forEach(this::add));
      return digest.isPresent() || new RecordFile(store, file, problems).read(view, this::add);
    }

    private void add(Stored<T> stored) {
      RecordHeader header = stored.header;
      List<String> job =
          header.jobId().isEmpty()
              ? header.identity()
              : Arrays.asList(header.user(), header.jobId());
      pending
          .computeIfAbsent(job, key -> new LinkedHashMap<>(4))
          .merge(header.identity(), stored, Stored::orLater);
      if (pending.size() > MAX_JOBS_IN_MEMORY) {
        awaitTurn.run();
        Iterator<Map<List<String>, Stored<T>>> eldest = pending.values().iterator();
        jobs.accept(eldest.next().values());
        eldest.remove();
      }
    }
  }
}
