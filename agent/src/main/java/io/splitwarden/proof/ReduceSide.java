package io.splitwarden.proof;

import io.splitwarden.proof.code.Classes;
import io.splitwarden.proof.flow.Role;
import io.splitwarden.proof.flow.Walk;
import java.util.List;

/**
 * All that runs in a reduce task, which merging leaves alone but for what it can see of the plan.
 */
final class ReduceSide {
  private ReduceSide() {}

  static Walk of(JobParts job, Classes classes) {
    Walk walk = Walk.ofReduce(classes);
    if (job.reduces == 0) {
      return walk;
    }
    TaskModel task = new TaskModel(job, classes, walk);
    List<String> chain = job.reducers();
    task.reducer(Role.REDUCER, chain.get(0));
    for (String mapper : chain.subList(1, chain.size())) {
      task.mapper(Role.REDUCER, mapper);
      walk.emitted.each(walk.inputs);
    }
    task.sorting(Role.REDUCER, job.reduceComparators());
    task.output(Role.REDUCER);
    return walk;
  }
}
