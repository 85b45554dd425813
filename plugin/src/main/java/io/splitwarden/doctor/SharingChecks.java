package io.splitwarden.doctor;

import io.splitwarden.audit.AuditStore;
import io.splitwarden.audit.UserFolders;
import io.splitwarden.text.Plain;
import java.io.IOException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.security.AccessControlException;
import org.apache.hadoop.security.UserGroupInformation;

/** Whether every user can write in the audit folder, and none can harm another's records. */
final class SharingChecks {
  private static final long MANY_FILES = 100_000;

  private final AuditStore store;
  private final Findings findings;
  private final Path root;

  SharingChecks(AuditStore store, Findings findings) {
    this.store = store;
    this.findings = findings;
    this.root = store.root();
  }

  void run() throws IOException {
    FileStatus status = store.fileSystem().getFileStatus(root);
    checkMode(status.getPermission());
    if (store.knowsOwners()) {
      checkOwner(status.getOwner());
      checkParents();
      checkContents();
    }
  }

  private void checkMode(FsPermission mode) {
    boolean allWrite = mode.getOtherAction().implies(FsAction.WRITE_EXECUTE);
    boolean groupWrites = mode.getGroupAction().implies(FsAction.WRITE_EXECUTE);
    String fix = command("chmod 1777", root);
    String message = root + " has mode " + mode + ", so ";
    if ((allWrite || (groupWrites && store.knowsOwners())) && !mode.getStickyBit()) {
      findings.fail(message + "one user can remove another's records", fix);
    } else if (allWrite) {
      findings.ok("all users can write in it, and the sticky bit guards each user's folder");
    } else if (groupWrites || !store.knowsOwners()) {
      findings.warn(message + "not every user can write a record", fix);
    } else {
      findings.fail(message + "other users cannot write a record", fix);
    }
  }

  private void checkOwner(String owner) throws IOException {
    String superuser = store.superuser();
    if (!owner.equals(superuser)) {
      findings.warn(
          owner + " owns " + root + ", and can remove or lock out other users' folders",
          "as the superuser: " + command("chown " + quoted(superuser), root));
    }
  }

  private void checkParents() throws IOException {
    for (Path parent = root.getParent(); parent != null; parent = parent.getParent()) {
      FsPermission mode = store.fileSystem().getFileStatus(parent).getPermission();
      if (!mode.getOtherAction().implies(FsAction.EXECUTE)) {
        findings.warn(
            parent + " has mode " + mode + ", so not every user can reach the audit folder",
            command("chmod o+x", parent) + ", or set splitwarden.audit.dir elsewhere");
      }
    }
  }

  private void checkContents() throws IOException {
    try {
      for (FileStatus folder : store.fileSystem().listStatus(root)) {
        checkUserFolder(folder);
      }
      long files = store.fileSystem().getContentSummary(root).getFileCount();
      if (files > MANY_FILES) {
        findings.warn(
            root + " holds " + Plain.count(files, "file"),
            "run 'splitwarden compact' every day, with --expire to bound the total");
      }
    } catch (AccessControlException e) {
      String you = UserGroupInformation.getCurrentUser().getShortUserName();
      findings.warn(
          you + " may not read all users' folders, so they were not checked",
          "run doctor and report as the superuser, or as a member of the folder's group");
    }
  }

  private void checkUserFolder(FileStatus folder) throws IOException {
    Path path = folder.getPath();
    if (!UserFolders.isNamedFor(path, folder.getOwner())) {
      findings.fail(
          path + " belongs to " + folder.getOwner() + ", who is not the user that it is named for",
          "look at what it holds, then as the superuser chown it to that user or remove it");
    } else if (folder.getPermission().getOtherAction().implies(FsAction.WRITE)) {
      findings.fail("anyone can change the records in " + path, command("chmod -R go-w", path));
    }
  }

  private String command(String verb, Path path) {
    return (store.knowsOwners() ? "hadoop fs -" : "") + verb + " " + shellWord(store, path);
  }

  /** Users choose the names of their folders, and an operator will paste this into a shell. */
  static String shellWord(AuditStore store, Path path) {
    boolean isLocal = store.root().toUri().getScheme().equals("file");
    return quoted(isLocal ? path.toUri().getPath() : path.toString());
  }

  private static String quoted(String word) {
    return word.matches("[\\w./:@%+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
