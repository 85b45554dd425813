package io.splitwarden.report;

import io.splitwarden.ledger.ContainersRecord;
import org.jspecify.annotations.Nullable;

/** Sums over a set of jobs: all, or a user's, a queue's or a day's. Field names are JSON names. */
final class Figures {
  final String name;
  long jobs;
  long jobsWithLedger;
  long mapsBefore;
  long mapsAfter;

  // Measured by the AMs.
  long containers;
  long containerMillis;
  long startupMillis;

  /** The map containers that were planned for jobs on YARN that left no ledger. */
  long unmeasuredContainers;

  /** Their start-up at the measured average; absent if nothing was measured. */
  @Nullable Long estimatedStartupMillis;

  Figures(String name) {
    this.name = name;
  }

  static Figures of(Job job) {
    Figures figures = new Figures("");
    figures.jobs = 1;
    figures.jobsWithLedger = job.ledgers.isEmpty() ? 0 : 1;
    figures.mapsBefore = job.mapsBefore();
    figures.mapsAfter = job.mapsAfter();
    figures.containers = job.measured(ledger -> ledger.maps.granted + ledger.reduces.granted);
    figures.containerMillis = job.measured(ContainersRecord::containerMillis);
    figures.startupMillis = job.startupMillis();
    figures.unmeasuredContainers = job.ledgers.isEmpty() ? job.plannedContainers() : 0;
    return figures;
  }

  void add(Figures more) {
    jobs += more.jobs;
    jobsWithLedger += more.jobsWithLedger;
    mapsBefore += more.mapsBefore;
    mapsAfter += more.mapsAfter;
    containers += more.containers;
    containerMillis += more.containerMillis;
    startupMillis += more.startupMillis;
    unmeasuredContainers += more.unmeasuredContainers;
  }

  Figures estimate(Savings savings) {
    estimatedStartupMillis = savings.startupOf(unmeasuredContainers);
    return this;
  }

  /** Measured and estimated together, for ranking. */
  long allStartupMillis() {
    return startupMillis + (estimatedStartupMillis == null ? 0 : estimatedStartupMillis);
  }
}
