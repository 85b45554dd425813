package io.splitwarden.proof;

import static io.splitwarden.proof.JobParts.NEW;
import static io.splitwarden.proof.JobParts.OLD;
import static io.splitwarden.proof.TaskModel.ANY;
import static io.splitwarden.proof.TaskModel.CONTEXT;
import static io.splitwarden.proof.code.Unproven.quote;

import io.splitwarden.proof.code.Classes;
import io.splitwarden.proof.code.Unproven;
import io.splitwarden.proof.flow.Cell;
import io.splitwarden.proof.flow.Claim;
import io.splitwarden.proof.flow.Part;
import io.splitwarden.proof.flow.Role;
import io.splitwarden.proof.flow.Walk;
import java.util.Collection;

/** All that runs in a merged map: what each member has to itself, and what the members share. */
final class MapSide {
  private final JobParts job;
  private final Classes classes;
  private final Walk walk;
  private final TaskModel task;

  private MapSide(JobParts job, Classes classes) {
    this.job = job;
    this.classes = classes;
    this.walk = Walk.ofMap(classes);
    this.task = new TaskModel(job, classes, walk);
  }

  static Walk of(JobParts job, Classes classes, Collection<String> splitClasses) {
    MapSide side = new MapSide(job, classes);
    side.addMember(splitClasses);
    side.addSharedParts();
    return side.walk;
  }

  private void addMember(Collection<String> splitClasses) {
    for (String mapper : job.mappers()) {
      task.mapper(Role.MAPPER, mapper);
    }
    if (job.chainsMappers()) {
      walk.emitted.each(walk.inputs);
    }
    if (!job.mapRunner().equals(JobParts.MAP_RUNNER)) {
      addRunner(job.mapRunner());
    }
    for (String split : splitClasses) {
      if (!JobParts.isHadoops(split, "TaggedInputSplit")) {
        addSplit(split);
      }
    }
    for (String format : job.inputFormats()) {
      if (job.hasMultipleInputs()) {
        addSplitsInsideTags(format);
      }
      addReader(format);
    }
  }

  private void addSplit(String type) {
    walk.part(Role.READER, type).split(type).each(walk.splits);
  }

  /** MultipleInputs hides each split in a tag, so its class is known only for Hadoop's formats. */
  private void addSplitsInsideTags(String format) {
    String getSplits =
        job.newMapApi
            ? "getSplits(L" + NEW + "JobContext;)Ljava/util/List;"
            : "getSplits(L" + OLD + "JobConf;I)[L" + OLD + "InputSplit;";
    if (classes.declared(format, getSplits) != null
        || classes.declared(
                format,
                "makeSplit(Lorg/apache/hadoop/fs/Path;JJ[Ljava/lang/String;[Ljava/lang/String;)L"
                    + fileSplit()
                    + ";")
            != null) {
      throw new Unproven(quote(format) + " makes splits whose class MultipleInputs hides");
    }
    addSplit(fileSplit());
  }

  private String fileSplit() {
    return job.newMapApi ? NEW + "lib/input/FileSplit" : OLD + "FileSplit";
  }

  private void addReader(String type) {
    Part part = walk.part(Role.READER, type);
    Cell format = part.instantiate();
    Cell reader = job.newMapApi ? readByNewApi(part, format) : readByOldApi(part, format);
    part.once(reader, "getProgress()F");
    part.once(reader, "close()V");
  }

  private Cell readByNewApi(Part part, Cell format) {
    String source = "(L" + NEW + "InputSplit;" + CONTEXT + ")";
    Cell reader =
        part.once(format, "createRecordReader" + source + "L" + NEW + "RecordReader;", walk.splits);
    part.once(reader, "initialize" + source + "V", walk.splits);
    part.inLoop(reader, "nextKeyValue()Z");
    keyAndValue(part, reader, "getCurrent");
    return reader;
  }

  private Cell readByOldApi(Part part, Cell format) {
    String source = "(L" + OLD + "InputSplit;L" + OLD + "JobConf;L" + OLD + "Reporter;)";
    Cell reader =
        part.once(format, "getRecordReader" + source + "L" + OLD + "RecordReader;", walk.splits);
    part.inLoop(reader, "next(" + ANY + ANY + ")Z", keyAndValue(part, reader, "create"));
    part.once(reader, "getPos()J");
    return reader;
  }

  private Cell[] keyAndValue(Part part, Cell reader, String verb) {
    Cell key = part.once(reader, verb + "Key()" + ANY);
    Cell value = part.once(reader, verb + "Value()" + ANY);
    key.each(walk.inputs);
    value.each(walk.inputs);
    return new Cell[] {key, value};
  }

  private void addRunner(String type) {
    walk.object(Claim.CUT, "the job has a map runner of its own, " + quote(type));
    Part part = walk.part(Role.MAPPER, type);
    String run = "run(L" + OLD + "RecordReader;" + TaskModel.COLLECTOR_AND_REPORTER + ")V";
    part.once(part.instantiate(), run, part.holding(OLD + "RecordReader", walk.inputs));
  }

  private void addSharedParts() {
    if (job.reduces == 0) {
      task.output(Role.SHARED);
      return;
    }
    Part part = walk.part(Role.PARTITIONER, job.partitioner());
    Cell keys = part.as(job.mapOutputKey(), walk.emittedKeys);
    Cell values = part.as(job.mapOutputValue(), walk.emitted);
    if (job.reduces > 1 || !JobParts.isHadoops(job.partitioner(), "HashPartitioner")) {
      part.repeatedly(part.instantiate(), "getPartition(" + ANY + ANY + "I)I", keys, values);
    }
    String combiner = job.combiner();
    if (combiner != null) {
      task.reducer(Role.COMBINER, combiner);
    }
    task.sorting(Role.SHARED, job.mapComparators());
    task.outputFormat(walk.part(Role.SHARED, job.outputFormat()));
  }
}
