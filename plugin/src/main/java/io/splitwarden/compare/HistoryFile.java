package io.splitwarden.compare;

import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.jobhistory.EventType;
import org.apache.hadoop.mapreduce.jobhistory.HistoryEvent;
import org.apache.hadoop.mapreduce.jobhistory.JobHistoryParser;
import org.apache.hadoop.mapreduce.jobhistory.JobInitedEvent;
import org.apache.hadoop.mapreduce.v2.jobhistory.JobHistoryUtils;

/** Counts the events of a history file, one at a time, so that its size does not matter. */
final class HistoryFile {
  private final HistoryView view = new HistoryView();
  private final Map<EventType, Long> events = new EnumMap<>(EventType.class);

  private HistoryFile() {}

  /** The user may be a glob. */
  static Optional<HistoryView> read(Configuration conf, JobID job, String user) throws IOException {
    Path folder =
        new Path(JobHistoryUtils.getConfiguredHistoryIntermediateDoneDirPrefix(conf), user);
    FileSystem fs = folder.getFileSystem(conf);
    FileStatus[] files =
        fs.globStatus(new Path(folder, job + "-*" + JobHistoryUtils.JOB_HISTORY_FILE_EXTENSION));
    if (files == null || files.length == 0) {
      return Optional.empty();
    }
    HistoryFile file = new HistoryFile();
    new JobHistoryParser(fs, files[0].getPath()).parse(file::count);
    return Optional.of(file.view());
  }

  private void count(HistoryEvent event) {
    events.merge(event.getEventType(), 1L, Long::sum);
    if (event instanceof JobInitedEvent) {
      JobInitedEvent inited = (JobInitedEvent) event;
      view.maps.planned = (long) inited.getTotalMaps();
      view.reduces.planned = (long) inited.getTotalReduces();
      view.uber = inited.getUberized();
    }
  }

  private HistoryView view() {
    view.maps.launched = events.getOrDefault(EventType.MAP_ATTEMPT_STARTED, 0L);
    view.maps.failed = events.getOrDefault(EventType.MAP_ATTEMPT_FAILED, 0L);
    view.maps.killed = events.getOrDefault(EventType.MAP_ATTEMPT_KILLED, 0L);
    view.reduces.launched = events.getOrDefault(EventType.REDUCE_ATTEMPT_STARTED, 0L);
    view.reduces.failed = events.getOrDefault(EventType.REDUCE_ATTEMPT_FAILED, 0L);
    view.reduces.killed = events.getOrDefault(EventType.REDUCE_ATTEMPT_KILLED, 0L);
    return view;
  }
}
