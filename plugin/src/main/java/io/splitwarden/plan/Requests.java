package io.splitwarden.plan;

import io.splitwarden.ladder.Action;
import io.splitwarden.site.ContainerSize;
import io.splitwarden.site.JobDescriptions;
import io.splitwarden.site.SchedulerRules;
import io.splitwarden.submit.JobPlan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** The containers that a job's AM would ask for, if no task had to run twice. */
final class Requests {
  /** True under the local job runner: the figures then count a container for each task. */
  final boolean local;

  /** True if the tasks run inside the AM, and so ask for nothing. */
  final boolean uber;

  final Ask appMaster;
  final Ask maps;
  final Ask reduces;
  final AskedPlaces locality;
  final List<String> warnings = new ArrayList<>();

  Requests(JobConf job, JobPlan plan) throws IOException {
    local = !JobDescriptions.runsOnYarn(job);
    uber = plan.uber();
    SchedulerRules rules = new SchedulerRules(job);
    appMaster = new Ask(1, 1, 0, ContainerSize.ofAm(job), rules);
    int mapTasks = plan.record().after.maps;
    int mapLimit = mapLimit(job, plan);
    int mapContainers =
        plan.decision().action() == Action.REUSE ? Math.min(mapTasks, mapLimit) : mapTasks;
    maps = new Ask(mapTasks, uber ? 0 : mapContainers, mapLimit, ContainerSize.ofMap(job), rules);
    int reduceTasks = job.getNumReduceTasks();
    int reduceLimit = job.getInt(MRJobConfig.JOB_RUNNING_REDUCE_LIMIT, 0);
    reduces =
        new Ask(
            reduceTasks, uber ? 0 : reduceTasks, reduceLimit, ContainerSize.ofReduce(job), rules);
    locality = new AskedPlaces(job, plan, uber ? 0 : mapTasks);
    checkSize("The AM", appMaster, rules);
    checkSize("A map", maps, rules);
    checkSize("A reduce", reduces, rules);
  }

  /** The most maps that may run at once, by the job's own limit or the cap; 0 for any number. */
  private static int mapLimit(JobConf job, JobPlan plan) {
    int own = Math.max(0, job.getInt(MRJobConfig.JOB_RUNNING_MAP_LIMIT, 0));
    int cap = plan.decision().cap().orElse(0);
    return own == 0 || cap == 0 ? own + cap : Math.min(own, cap);
  }

  private void checkSize(String container, Ask ask, SchedulerRules rules) {
    if (ask.containers > 0 && ask.askedMemoryMb > rules.mostMemoryMb()) {
      warnings.add(
          container
              + " asks for "
              + ask.askedMemoryMb
              + " MB, above yarn.scheduler.maximum-allocation-mb="
              + rules.mostMemoryMb()
              + " in this client's settings. YARN ends such a job.");
    }
  }

  /** The requests for one kind of container. */
  static final class Ask {
    final int tasks;
    final int containers;

    /** How many of the containers may be asked for at once. */
    final int firstAsk;

    final long askedMemoryMb;
    final long askedVcores;
    final long grantedMemoryMb;
    final long grantedVcores;

    Ask(int tasks, int containers, int runningLimit, ContainerSize asked, SchedulerRules rules) {
      this.tasks = tasks;
      this.containers = containers;
      firstAsk = runningLimit > 0 ? Math.min(containers, runningLimit) : containers;
      askedMemoryMb = asked.memoryMb();
      askedVcores = asked.vcores();
      ContainerSize granted = rules.rounded(asked);
      grantedMemoryMb = granted.memoryMb();
      grantedVcores = granted.vcores();
    }
  }
}
