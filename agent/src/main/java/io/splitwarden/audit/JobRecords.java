package io.splitwarden.audit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** One job's records, compacted or not, found without reading other jobs' files. */
public final class JobRecords {
  private final String jobId;
  private final Path folder;
  private final Map<List<String>, Stored<String>> latest = new HashMap<>();
  private final List<Problem> problems = new ArrayList<>();

  private JobRecords(String jobId, Path folder) {
    this.jobId = jobId;
    this.folder = folder;
  }

  /**
   * Looks under the folder, or under the default one for null.
   *
   * @param user the job's owner if YARN has named one; other users' claims are then passed over
   * @throws IOException if the file system does not answer
   */
  public static JobRecords find(
      Configuration conf, @Nullable String auditDir, String jobId, @Nullable String user)
      throws IOException {
    try (AuditStore store = AuditStore.open(conf, auditDir)) {
      JobRecords found = new JobRecords(jobId, store.root());
      if (store.fileSystem().exists(store.root())) {
        found.search(store, user);
      }
      return found;
    }
  }

  /** The audit folder that was searched, fully qualified. */
  public Path folder() {
    return folder;
  }

  /** The last revision of each record of this event, oldest first. */
  public <T> List<T> records(String event, Class<T> type) {
    return latest.values().stream()
        .filter(stored -> stored.header.event().equals(event))
        .sorted(Comparator.comparingLong(stored -> stored.header.epochMillis()))
        .map(stored -> RecordFormat.GSON.fromJson(stored.record, type))
        .collect(Collectors.toList());
  }

  /** What could not be read and may belong to this job. */
  public List<Problem> problems() {
    return problems;
  }

  private void search(AuditStore store, @Nullable String user) throws IOException {
    FolderFiles files = new FolderFiles(store, problems::add);
    List<Path> userFolders =
        user == null ? files.visit(folder, file -> true) : new UserFolders(store).of(user);
    for (Path userFolder : userFolders) {
      for (Path batch : batches(files, userFolder)) {
        files.visit(batch, file -> read(store, file));
      }
    }
    latest.values().removeIf(stored -> user != null && !stored.header.user().equals(user));
  }

  private List<Path> batches(FolderFiles files, Path userFolder) {
    List<Path> batches = new ArrayList<>();
    Optional<String> batch = Layout.batchOf(jobId);
    if (batch.isPresent()) {
      batches.add(new Path(userFolder, batch.get()));
    } else {
      batches.addAll(files.visit(userFolder, file -> true));
      batches.removeIf(other -> !other.getName().startsWith(Layout.UNNUMBERED_BATCH));
    }
    return batches;
  }

  private boolean read(AuditStore store, FileStatus file) {
    String name = file.getPath().getName();
    if (Layout.isFileOfAnotherJob(name, jobId)) {
      return true;
    }
    boolean isOwnFile = name.startsWith(Layout.filePrefix(jobId));
    return new RecordFile(store, file, problems::add)
        .read(line -> isOwnFile || line.contains(jobId), RecordFormat::wholeLine, this::keep);
  }

  private void keep(Stored<String> stored) {
    if (stored.header.jobId().equals(jobId)) {
      latest.merge(stored.header.identity(), stored, Stored::orLater);
    }
  }
}
