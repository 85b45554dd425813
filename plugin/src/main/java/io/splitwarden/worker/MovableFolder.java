package io.splitwarden.worker;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A folder that is renamed under the processes that work in it. Every earlier name stays as a link,
 * so a path that someone has kept still leads to the same file.
 */
final class MovableFolder {
  private final Path home;
  private Path current;

  MovableFolder(Path current, String originalName) {
    this.current = current;
    home = current.resolveSibling(originalName);
  }

  boolean isTaken(String name) {
    return Files.exists(home.resolveSibling(name), NOFOLLOW_LINKS);
  }

  synchronized Path renameTo(String name) throws IOException {
    moveTo(home.resolveSibling(name));
    return current;
  }

  synchronized void moveHome() throws IOException {
    if (!current.equals(home)) {
      moveTo(home);
    }
  }

  /** Earlier names lead to the original one, and that alone follows the folder. */
  private void moveTo(Path target) throws IOException {
    Path source = current;
    if (!source.equals(home)) {
      Files.delete(home);
    }
    current = Files.move(source, target, ATOMIC_MOVE);
    if (!source.equals(home)) {
      Files.createSymbolicLink(source, home);
    }
    if (!target.equals(home)) {
      Files.createSymbolicLink(home, target);
    }
  }
}
