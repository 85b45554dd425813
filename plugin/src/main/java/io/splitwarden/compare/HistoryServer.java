package io.splitwarden.compare;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.JobCounter;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.TypeConverter;
import org.apache.hadoop.mapreduce.v2.api.HSClientProtocol;
import org.apache.hadoop.mapreduce.v2.api.MRClientProtocol;
import org.apache.hadoop.mapreduce.v2.api.protocolrecords.GetCountersRequest;
import org.apache.hadoop.mapreduce.v2.api.protocolrecords.GetJobReportRequest;
import org.apache.hadoop.mapreduce.v2.api.protocolrecords.GetTaskReportsRequest;
import org.apache.hadoop.mapreduce.v2.api.records.JobId;
import org.apache.hadoop.mapreduce.v2.api.records.JobReport;
import org.apache.hadoop.mapreduce.v2.api.records.JobState;
import org.apache.hadoop.mapreduce.v2.api.records.TaskType;
import org.apache.hadoop.mapreduce.v2.jobhistory.JHAdminConfig;
import org.apache.hadoop.yarn.ipc.YarnRPC;
import org.apache.hadoop.yarn.util.Records;

/** Asks the history server itself; Hadoop's job client would go on to retry the AM and the RM. */
final class HistoryServer {
  private final MRClientProtocol server;
  private final JobId job;

  private HistoryServer(MRClientProtocol server, JobId job) {
    this.server = server;
    this.job = job;
  }

  static Optional<HistoryView> ask(Configuration conf, JobID job, boolean countTasks)
      throws IOException {
    InetSocketAddress address =
        conf.getSocketAddr(
            JHAdminConfig.MR_HISTORY_ADDRESS,
            JHAdminConfig.DEFAULT_MR_HISTORY_ADDRESS,
            JHAdminConfig.DEFAULT_MR_HISTORY_PORT);
    YarnRPC rpc = YarnRPC.create(conf);
    MRClientProtocol server =
        (MRClientProtocol) rpc.getProxy(HSClientProtocol.class, address, conf);
    try {
      return new HistoryServer(server, TypeConverter.toYarn(job)).view(countTasks);
    } finally {
      rpc.stopProxy(server, conf);
    }
  }

  private Optional<HistoryView> view(boolean countTasks) throws IOException {
    GetJobReportRequest request = Records.newRecord(GetJobReportRequest.class);
    request.setJobId(job);
    JobReport report = server.getJobReport(request).getJobReport();
    if (report == null) {
      return Optional.empty();
    }
    HistoryView view = new HistoryView();
    view.uber = report.isUber();
    if (countTasks) {
      view.maps.planned = tasks(TaskType.MAP);
      view.reduces.planned = tasks(TaskType.REDUCE);
    }
    // Only a job that succeeded leaves the job's own counters in its history.
    if (report.getJobState() == JobState.SUCCEEDED) {
      addAttempts(view);
    }
    return Optional.of(view);
  }

  private long tasks(TaskType type) throws IOException {
    GetTaskReportsRequest request = Records.newRecord(GetTaskReportsRequest.class);
    request.setJobId(job);
    request.setTaskType(type);
    return server.getTaskReports(request).getTaskReportCount();
  }

  private void addAttempts(HistoryView view) throws IOException {
    GetCountersRequest request = Records.newRecord(GetCountersRequest.class);
    request.setJobId(job);
    Counters counters = TypeConverter.fromYarn(server.getCounters(request).getCounters());
    view.maps.launched = counters.findCounter(JobCounter.TOTAL_LAUNCHED_MAPS).getValue();
    view.maps.failed = counters.findCounter(JobCounter.NUM_FAILED_MAPS).getValue();
    view.maps.killed = counters.findCounter(JobCounter.NUM_KILLED_MAPS).getValue();
    view.reduces.launched = counters.findCounter(JobCounter.TOTAL_LAUNCHED_REDUCES).getValue();
    view.reduces.failed = counters.findCounter(JobCounter.NUM_FAILED_REDUCES).getValue();
    view.reduces.killed = counters.findCounter(JobCounter.NUM_KILLED_REDUCES).getValue();
    // The server's report does not always say so.
    view.uber |= counters.findCounter(JobCounter.TOTAL_LAUNCHED_UBERTASKS).getValue() > 0;
  }
}
