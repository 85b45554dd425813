package io.splitwarden.proof;

import static io.splitwarden.proof.JobParts.NEW;
import static io.splitwarden.proof.JobParts.OLD;
import static io.splitwarden.proof.code.Unproven.quote;

import io.splitwarden.proof.code.Classes;
import io.splitwarden.proof.code.Method;
import io.splitwarden.proof.code.Unproven;
import io.splitwarden.proof.flow.Cell;
import io.splitwarden.proof.flow.Claim;
import io.splitwarden.proof.flow.Part;
import io.splitwarden.proof.flow.Role;
import io.splitwarden.proof.flow.Walk;
import java.util.Collection;

/** The calls that Hadoop makes on each kind of part, in either API, for both sides of a job. */
final class TaskModel {
  static final String ANY = "Ljava/lang/Object;";
  static final String CONTEXT = "L" + NEW + "TaskAttemptContext;";
  static final String COLLECTOR_AND_REPORTER = "L" + OLD + "OutputCollector;L" + OLD + "Reporter;";
  private static final String MAP_CONTEXT = "L" + NEW + "Mapper$Context;)V";
  private static final String REDUCE_CONTEXT = "L" + NEW + "Reducer$Context;)V";

  private final JobParts job;
  private final Classes classes;
  private final Walk walk;

  TaskModel(JobParts job, Classes classes, Walk walk) {
    this.job = job;
    this.classes = classes;
    this.walk = walk;
  }

  void mapper(Role role, String type) {
    Part part = walk.part(role, type);
    Cell mapper = part.instantiate();
    if (!classes.isSubtype(type, NEW + "Mapper")) {
      String map = "map(" + ANY + ANY + COLLECTOR_AND_REPORTER + ")V";
      part.repeatedly(mapper, map, walk.inputs, walk.inputs);
      part.last(mapper, "close()V");
    } else if (overrides(type, "run(" + MAP_CONTEXT, NEW + "Mapper")) {
      walk.object(Claim.CUT, quote(type) + " overrides `run`, so it may not treat records alone");
      part.once(mapper, "run(" + MAP_CONTEXT);
    } else {
      part.once(mapper, "setup(" + MAP_CONTEXT);
      part.repeatedly(mapper, "map(" + ANY + ANY + MAP_CONTEXT, walk.inputs, walk.inputs);
      part.last(mapper, "cleanup(" + MAP_CONTEXT);
    }
  }

  /** A reducer or a combiner. */
  void reducer(Role role, String type) {
    Part part = walk.part(role, type);
    Cell reducer = part.instantiate();
    Cell keys = part.records(job.mapOutputKey());
    Cell values = part.records(job.mapOutputValue());
    Cell groups = part.holding("java/lang/Iterable", values);
    if (role == Role.REDUCER) {
      keys.each(walk.inputs);
      values.each(walk.inputs);
      groups.each(walk.inputGroups);
    }
    if (!classes.isSubtype(type, NEW + "Reducer")) {
      String reduce = "reduce(" + ANY + "Ljava/util/Iterator;" + COLLECTOR_AND_REPORTER + ")V";
      part.repeatedly(reducer, reduce, keys, part.holding("java/util/Iterator", values));
      part.last(reducer, "close()V");
    } else if (!overrides(type, "run(" + REDUCE_CONTEXT, NEW + "Reducer")) {
      part.once(reducer, "setup(" + REDUCE_CONTEXT);
      String reduce = "reduce(" + ANY + "Ljava/lang/Iterable;" + REDUCE_CONTEXT;
      part.repeatedly(reducer, reduce, keys, groups);
      part.last(reducer, "cleanup(" + REDUCE_CONTEXT);
    } else if (role == Role.REDUCER) {
      part.once(reducer, "run(" + REDUCE_CONTEXT);
    } else {
      throw new Unproven("the combiner " + quote(type) + " overrides `run`");
    }
  }

  /** The named comparators, and the keys' own order, by compareTo or a registered comparator. */
  void sorting(Role role, Collection<String> comparators) {
    String key = job.mapOutputKey();
    for (String type : new String[] {key, job.mapOutputValue()}) {
      if (!classes.isSubtype(type, "org/apache/hadoop/io/Writable")) {
        throw new Unproven(quote(type) + " is not Writable, and no other serialization is trusted");
      }
    }
    Part natural = walk.part(role, key);
    Cell keys = natural.records(key);
    natural.records(job.mapOutputValue());
    natural.recordsLike(walk.serialized);
    if (classes.isSubtype(key, "java/lang/Comparable")) {
      natural.repeatedly(keys, "compareTo(" + ANY + ")I", keys);
    }
    natural.once(walk.comparators, "setConf(Lorg/apache/hadoop/conf/Configuration;)V");
    compare(natural, walk.comparators, keys);
    for (String type : comparators) {
      Part part = walk.part(role, type);
      compare(part, part.instantiate(), part.records(key));
    }
  }

  private static void compare(Part part, Cell comparator, Cell keys) {
    part.repeatedly(comparator, "compare([BII[BII)I");
    part.repeatedly(comparator, "compare(" + ANY + ANY + ")I", keys, keys);
  }

  /** Makes the output format, as every task does if only to get its committer. */
  Cell outputFormat(Part part) {
    String committer = "getOutputCommitter(" + CONTEXT + ")L" + NEW + "OutputCommitter;";
    if (overrides(job.outputFormat(), committer, NEW)) {
      throw new Unproven(
          quote(job.outputFormat()) + " has a committer of its own, which may count the maps");
    }
    return part.instantiate();
  }

  void output(Role role) {
    Part part = walk.part(role, job.outputFormat());
    String open =
        job.newReduceApi
            ? CONTEXT + ")L" + NEW
            : "Lorg/apache/hadoop/fs/FileSystem;L"
                + OLD
                + "JobConf;Ljava/lang/String;Lorg/apache/hadoop/util/Progressable;)L"
                + OLD;
    Cell writer = part.once(outputFormat(part), "getRecordWriter(" + open + "RecordWriter;");
    part.repeatedly(writer, "write(" + ANY + ANY + ")V", walk.emitted, walk.emitted);
    part.last(writer, "close(" + (job.newReduceApi ? CONTEXT : "L" + OLD + "Reporter;") + ")V");
  }

  /** Whether the class has the method from anywhere but a class whose name starts so. */
  boolean overrides(String type, String signature, String stockOwner) {
    Method method = classes.declared(type, signature);
    return method != null && !method.owner.name.startsWith(stockOwner);
  }
}
