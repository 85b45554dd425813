package io.splitwarden.audit;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/** Finds or makes the folder that only the current user can write. */
public final class UserFolders {
  private static final FsPermission SHARED = new FsPermission((short) 01777);
  private static final FsPermission SHARED_UNLISTED = new FsPermission((short) 01773);
  private static final FsPermission READABLE = new FsPermission((short) 0755);
  private static final FsPermission READABLE_BY_GROUP = new FsPermission((short) 0750);
  private static final int NUMBERED_SPARES = 3;

  private final AuditStore store;
  private final FileSystem fileSystem;

  public UserFolders(AuditStore store) {
    this.store = store;
    this.fileSystem = store.fileSystem();
  }

  /** Someone who takes a user's folder name first only sends that user to a spare folder. */
  Path claim() throws IOException {
    String user = UserGroupInformation.getCurrentUser().getShortUserName();
    String name = Layout.userFolder(user);
    for (int spare = 0; spare <= NUMBERED_SPARES; spare++) {
      Path folder = new Path(store.root(), spare == 0 ? name : name + Layout.SPARE + spare);
      FileStatus status = statusOf(folder);
      if (status == null) {
        return create(folder);
      }
      if (status.isDirectory() && (!store.knowsOwners() || status.getOwner().equals(user))) {
        return folder;
      }
    }
    String unguessable = Long.toHexString(ThreadLocalRandom.current().nextLong());
    return create(new Path(store.root(), name + Layout.SPARE + unguessable));
  }

  /** Does all that writing a record does, with a hidden file that it then removes. */
  public void probe() throws IOException {
    Path file = new Path(claim(), Layout.temporary(Layout.filePrefix(null) + "probe"));
    store.publish(file, null, out -> out.write('\n'));
    fileSystem.delete(file, false);
  }

  /** Whether this is the user's folder or a spare one, by its name. */
  public static boolean isNamedFor(Path folder, String user) throws IOException {
    return (folder.getName() + Layout.SPARE).startsWith(Layout.userFolder(user) + Layout.SPARE);
  }

  /** For a reader who may not list the audit folder: the one folder whose name they know. */
  List<Path> own() {
    try {
      return of(UserGroupInformation.getCurrentUser().getShortUserName());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Where a user's records can be: the folder of that name, and any spare ones. */
  List<Path> of(String user) throws IOException {
    String name = Layout.userFolder(user);
    // A root that may not be listed still lets users reach their own folder.
    List<Path> folders = new FolderFiles(store, unlisted -> {}).visit(store.root(), file -> true);
    folders.removeIf(other -> !other.getName().startsWith(name + Layout.SPARE));
    folders.add(new Path(store.root(), name));
    return folders;
  }

  /** Whoever may list the audit folder may read the records in it. */
  private Path create(Path folder) throws IOException {
    FileStatus root = statusOf(store.root());
    FsPermission rootPermission = root == null ? createRoot() : root.getPermission();
    boolean open = rootPermission.getOtherAction().implies(FsAction.READ);
    makeFolder(folder, open ? READABLE : READABLE_BY_GROUP);
    return folder;
  }

  private FsPermission createRoot() throws IOException {
    Path parent = store.root().getParent();
    if (parent != null && parent.toUri().getPath().equals("/tmp") && statusOf(parent) == null) {
      share(parent, SHARED);
    }
    // A cluster that hides one user's jobs from another must not show them here.
    boolean jobsArePrivate =
        fileSystem.getConf().getBoolean("mapreduce.cluster.acls.enabled", false);
    FsPermission permission = jobsArePrivate ? SHARED_UNLISTED : SHARED;
    share(store.root(), permission);
    return permission;
  }

  private void share(Path folder, FsPermission permission) throws IOException {
    makeFolder(folder, READABLE);
    try {
      fileSystem.setPermission(folder, permission);
    } catch (IOException e) {
      // Two users' first jobs may race; the one who made the folder then opens it.
      if (!fileSystem.getFileStatus(folder).getPermission().equals(permission)) {
        throw e;
      }
    }
  }

  private void makeFolder(Path folder, FsPermission permission) throws IOException {
    if (!fileSystem.mkdirs(folder, permission)) {
      throw new IOException("cannot create " + folder);
    }
  }

  private @Nullable FileStatus statusOf(Path path) throws IOException {
    try {
      return fileSystem.getFileStatus(path);
    } catch (FileNotFoundException e) {
      return null;
    }
  }
}
