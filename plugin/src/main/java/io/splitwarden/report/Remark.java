package io.splitwarden.report;

import java.util.Comparator;

/** A sentence that several jobs share, with the largest of them. Field names are JSON names. */
final class Remark {
  static final Comparator<Remark> FREQUENCY =
      Comparator.<Remark>comparingLong(remark -> remark.jobs)
          .thenComparingLong(remark -> remark.maps)
          .thenComparing(remark -> remark.text);

  final String text;
  long jobs;
  long maps;
  String exampleJobId = "";
  String exampleUser = "";
  private transient long exampleMaps = -1;

  Remark(String text) {
    this.text = text;
  }

  void add(Job job) {
    jobs++;
    maps += job.mapsBefore();
    if (job.mapsBefore() > exampleMaps) {
      exampleMaps = job.mapsBefore();
      exampleJobId = JobDetail.label(job.id);
      exampleUser = JobDetail.label(job.user);
    }
  }
}
