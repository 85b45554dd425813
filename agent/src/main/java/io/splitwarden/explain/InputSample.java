package io.splitwarden.explain;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.JobConf;

/** The first of the files that FileInputFormat would list. */
final class InputSample {
  private static final int MOST_FILES = 10_000;

  private final List<FileStatus> files = new ArrayList<>();
  private final PathFilter filter;
  private final boolean recursive;

  InputSample(JobConf conf) throws IOException {
    PathFilter jobs = FileInputFormat.getInputPathFilter(conf);
    filter = path -> !isHidden(path.getName()) && (jobs == null || jobs.accept(path));
    recursive = conf.getBoolean(FileInputFormat.INPUT_DIR_RECURSIVE, false);
    for (Path pattern : FileInputFormat.getInputPaths(conf)) {
      FileSystem fs = pattern.getFileSystem(conf);
      FileStatus[] matches = fs.globStatus(pattern, filter);
      for (int i = 0; matches != null && i < matches.length && hasRoom(); i++) {
        add(fs, matches[i]);
      }
    }
  }

  private static boolean isHidden(String name) {
    return name.startsWith("_") || name.startsWith(".");
  }

  private void add(FileSystem fs, FileStatus entry) throws IOException {
    if (!entry.isDirectory()) {
      files.add(entry);
      return;
    }
    RemoteIterator<FileStatus> children = fs.listStatusIterator(entry.getPath());
    while (hasRoom() && children.hasNext()) {
      FileStatus child = children.next();
      if (filter.accept(child.getPath()) && (recursive || !child.isDirectory())) {
        add(fs, child);
      }
    }
  }

  List<FileStatus> files() {
    return files;
  }

  private boolean hasRoom() {
    return files.size() < MOST_FILES;
  }
}
