package io.splitwarden.audit;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/** Visits the files of one folder while compaction and application masters replace them. */
final class FolderFiles {
  private final AuditStore store;
  private final Consumer<Problem> problems;

  FolderFiles(AuditStore store, Consumer<Problem> problems) {
    this.store = store;
    this.problems = problems;
  }

  /**
   * Offers each file once. The reader returns false for one that it did not find: a file goes only
   * after its successor is in place, so the folder is then listed again.
   *
   * @return the subfolders
   */
  List<Path> visit(Path folder, Predicate<FileStatus> reader) {
    Set<String> seen = new HashSet<>();
    List<Path> subfolders = new ArrayList<>();
    Set<Path> missed = new HashSet<>();
    do {
      Set<Path> missedBefore = missed;
      missed = new HashSet<>();
      for (FileStatus entry : list(folder)) {
        Path path = entry.getPath();
        boolean isNew = !Layout.isHidden(path.getName()) && seen.add(path.getName());
        if (missedBefore.contains(path)) {
          // The local file system reports a file that may not be read as not found.
          problems.accept(new Problem(Problem.Kind.UNREADABLE, path, 0, "it cannot be opened"));
        } else if (isNew && entry.isDirectory()) {
          subfolders.add(path);
        } else if (isNew && !reader.test(entry)) {
          missed.add(path);
        }
      }
    } while (!missed.isEmpty());
    return subfolders;
  }

  /** The entries by name; none if the folder has gone. */
  List<FileStatus> list(Path folder) {
    try {
      FileStatus[] entries = store.fileSystem().listStatus(folder);
      Arrays.sort(entries);
      return Arrays.asList(entries);
    } catch (FileNotFoundException e) {
      return new ArrayList<>();
    } catch (IOException e) {
      problems.accept(Problem.unreadable(folder, e));
      return new ArrayList<>();
    }
  }
}
