package io.splitwarden.proof;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.examples.SecondarySort;
import org.apache.hadoop.examples.WordCount;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.chain.ChainMapper;
import org.apache.hadoop.mapreduce.lib.chain.ChainReducer;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.map.InverseMapper;
import org.apache.hadoop.mapreduce.lib.map.MultithreadedMapper;
import org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Jobs made of Hadoop's own library classes and examples, and settings that rule merging out. */
class HadoopJobsTest {
  @ParameterizedTest
  @CsvSource({
    "mapreduce.job.map.class, mapreduce.Mapper",
    "mapreduce.job.map.class, mapreduce.lib.map.TokenCounterMapper",
    "mapreduce.job.map.class, mapreduce.lib.map.RegexMapper",
    "mapreduce.job.map.class, mapreduce.lib.map.InverseMapper",
    "mapreduce.job.map.class, mapreduce.lib.fieldsel.FieldSelectionMapper",
    "mapreduce.job.map.class, examples.WordCount$TokenizerMapper",
    "mapreduce.job.map.class, examples.WordMean$WordMeanMapper",
    "mapreduce.job.map.class, examples.WordMedian$WordMedianMapper",
    "mapreduce.job.map.class, examples.WordStandardDeviation$WordStandardDeviationMapper",
    "mapreduce.job.combine.class, mapreduce.lib.reduce.IntSumReducer",
    "mapreduce.job.combine.class, mapreduce.lib.reduce.LongSumReducer",
    "mapreduce.job.combine.class, examples.WordCount$IntSumReducer",
    "mapreduce.job.combine.class, examples.WordMean$WordMeanReducer",
    "mapreduce.job.partitioner.class, mapreduce.lib.partition.KeyFieldBasedPartitioner",
    "mapreduce.job.partitioner.class, mapreduce.lib.partition.BinaryPartitioner",
    "mapreduce.job.partitioner.class, mapreduce.lib.partition.RehashPartitioner",
    "mapreduce.job.partitioner.class, mapreduce.lib.partition.TotalOrderPartitioner",
    "mapreduce.job.partitioner.class, examples.terasort.TeraSort$TotalOrderPartitioner",
    "mapreduce.job.output.key.comparator.class, io.LongWritable$DecreasingComparator",
    "mapreduce.job.output.key.comparator.class, mapreduce.lib.partition.KeyFieldBasedComparator",
    "mapreduce.job.inputformat.class, mapreduce.lib.input.KeyValueTextInputFormat",
    "mapreduce.job.inputformat.class, mapreduce.lib.input.SequenceFileInputFormat",
    "mapreduce.job.inputformat.class, mapreduce.lib.input.FixedLengthInputFormat",
    "mapreduce.job.inputformat.class, mapreduce.lib.input.CombineTextInputFormat",
    "mapreduce.job.inputformat.class, examples.terasort.TeraInputFormat",
    "mapreduce.job.outputformat.class, mapreduce.lib.output.SequenceFileOutputFormat",
    "mapreduce.job.outputformat.class, mapreduce.lib.output.MapFileOutputFormat",
    "mapreduce.job.outputformat.class, mapreduce.lib.output.NullOutputFormat",
    "mapreduce.job.outputformat.class, examples.terasort.TeraOutputFormat",
    "mapreduce.map.output.compress.codec, io.compress.BZip2Codec",
    "mapreduce.job.reduce.class, examples.QuasiMonteCarlo$QmcReducer",
    "mapred.mapper.class, mapred.lib.IdentityMapper",
    "mapred.mapper.class, mapred.lib.TokenCountMapper",
    "mapred.mapper.class, mapred.lib.RegexMapper",
    "mapred.mapper.class, mapred.lib.InverseMapper",
    "mapred.mapper.class, mapred.lib.FieldSelectionMapReduce",
    "mapred.combiner.class, mapred.lib.LongSumReducer",
    "mapred.partitioner.class, mapred.lib.KeyFieldBasedPartitioner",
    "mapred.partitioner.class, mapred.lib.TotalOrderPartitioner",
    "mapred.output.key.comparator.class, mapred.lib.KeyFieldBasedComparator",
    "mapred.input.format.class, mapred.KeyValueTextInputFormat",
    "mapred.input.format.class, mapred.SequenceFileInputFormat",
    "mapred.output.format.class, mapred.SequenceFileOutputFormat",
  })
  void provesHadoopsOwnParts(String key, String className) {
    JobConf job = Roles.blankJob(key.startsWith("mapred."));
    job.set(key, "org.apache.hadoop." + className);

    assertProven(proofOf(job).merge());
  }

  @ParameterizedTest
  @CsvSource({
    "mapreduce.job.inputformat.class, org.apache.hadoop.mapreduce.lib.input.NLineInputFormat, unit of work, false",
    "mapreduce.job.map.class, org.apache.hadoop.mapreduce.lib.map.MultithreadedMapper, threads, false",
    "mapreduce.job.map.class, org.apache.hadoop.tools.mapred.CopyMapper, DistCp, false",
    "mapreduce.job.map.class, com.acme.Absent, `com.acme.Absent` is neither in, false",
    "mapreduce.job.map.class, org.apache.hadoop.mapreduce.lib.aggregate.ValueAggregatorMapper, static field, false",
    "mapreduce.map.output.value.class, java.lang.String, is not Writable, false",
    "mapreduce.multipleoutputs, side, MultipleOutputs, false",
    "mo.namedOutputs, side, MultipleOutputs, false",
    "mapreduce.map.failures.maxpercent, 5, lets maps fail, false",
    "mapreduce.map.failures.maxpercent, some, cannot be analysed, false",
    "mapreduce.task.local-fs.write-limit.bytes, 1000, limits each task, false",
    "mapreduce.job.map.output.collector.class, com.acme.Collector, `com.acme.Collector`, false",
    "io.serializations, com.acme.Kryo, `com.acme.Kryo`, false",
    "io.compression.codecs, com.acme.Codec, `com.acme.Codec`, false",
    "mapred.output.committer.class, com.acme.Committer, `com.acme.Committer`, false",
    "mapred.map.runner.class, org.apache.hadoop.streaming.PipeMapRunner, streaming, false",
    "mapred.map.runner.class, org.apache.hadoop.mapred.pipes.PipesMapRunner, Pipes, true",
    "mapred.mapper.class, org.apache.hadoop.hive.ql.exec.mr.ExecMapper, Hive, true",
    "mapreduce.job.inputformat.class, org.apache.pig.backend.PigInputFormat, Pig, true",
    "mapreduce.job.inputformat.class, org.apache.hadoop.tools.mapred.lib.DynamicInputFormat, dynamic, true",
    "mapreduce.map.skip.maxrecords, 1, skips records, true",
  })
  void refusesWithItsReason(String key, String value, String reason, boolean evenIfVouched) {
    JobConf job = Roles.blankJob(key.startsWith("mapred."));
    job.set(key, value);
    JobProof proof = proofOf(job);

    assertThat(proof.merge().proven()).isFalse();
    assertThat(proof.merge().reason()).contains(reason);
    assertThat(proof.structuralBar().isPresent()).isEqualTo(evenIfVouched);
  }

  @Test
  void provesEverythingOfWordCount() {
    JobProof proof = proofOf(wordCount());

    List.of(proof.merge(), proof.cut(), proof.insideAppMaster(), proof.light())
        .forEach(HadoopJobsTest::assertProven);
  }

  @Test
  void provesSecondarySort() throws IOException {
    Job job = Job.getInstance(Roles.blankJob(false));
    job.setMapperClass(SecondarySort.MapClass.class);
    job.setReducerClass(SecondarySort.Reduce.class);
    job.setPartitionerClass(SecondarySort.FirstPartitioner.class);
    job.setGroupingComparatorClass(SecondarySort.FirstGroupingComparator.class);
    job.setMapOutputKeyClass(SecondarySort.IntPair.class);
    job.setMapOutputValueClass(IntWritable.class);
    JobProof proof = proofOf(job.getConfiguration());

    List.of(proof.merge(), proof.cut(), proof.insideAppMaster())
        .forEach(HadoopJobsTest::assertProven);
  }

  @Test
  void provesMultipleInputsIfEachPartIs() throws Exception {
    Job job = Job.getInstance(wordCount());
    MultipleInputs.addInputPath(
        job, new Path("a"), TextInputFormat.class, TokenCounterMapper.class);
    MultipleInputs.addInputPath(
        job, new Path("b"), KeyValueTextInputFormat.class, InverseMapper.class);
    JobConf conf = new JobConf(job.getConfiguration());
    Class<?> tagged = Class.forName("org.apache.hadoop.mapreduce.lib.input.TaggedInputSplit");
    assertProven(JobProof.of(conf, List.of(tagged)).merge());

    MultipleInputs.addInputPath(
        job, new Path("c"), TextInputFormat.class, MultithreadedMapper.class);
    assertThat(proofOf(job.getConfiguration()).merge().reason()).contains("threads");
  }

  @Test
  void provesChainsIfEachLinkIs() throws IOException {
    Job job = Job.getInstance(wordCount());
    Configuration none = new Configuration(false);
    ChainMapper.addMapper(
        job,
        TokenCounterMapper.class,
        Object.class,
        Text.class,
        Text.class,
        IntWritable.class,
        none);
    ChainReducer.setReducer(
        job,
        WordCount.IntSumReducer.class,
        Text.class,
        IntWritable.class,
        Text.class,
        IntWritable.class,
        none);
    ChainReducer.addMapper(
        job,
        InverseMapper.class,
        Text.class,
        IntWritable.class,
        IntWritable.class,
        Text.class,
        none);
    assertProven(proofOf(job.getConfiguration()).merge());

    ChainMapper.addMapper(
        job,
        MultithreadedMapper.class,
        Text.class,
        IntWritable.class,
        Text.class,
        IntWritable.class,
        none);
    assertThat(proofOf(job.getConfiguration()).merge().reason()).contains("threads");
  }

  static JobConf wordCount() {
    JobConf job = Roles.blankJob(false);
    job.set("mapreduce.job.map.class", WordCount.TokenizerMapper.class.getName());
    job.set("mapreduce.job.combine.class", WordCount.IntSumReducer.class.getName());
    job.set("mapreduce.job.reduce.class", WordCount.IntSumReducer.class.getName());
    job.setOutputValueClass(IntWritable.class);
    return job;
  }

  private static JobProof proofOf(Configuration conf) {
    JobConf job = new JobConf(conf);
    return JobProof.of(job, List.of(Roles.fileSplit(!job.getUseNewMapper())));
  }

  private static void assertProven(Verdict verdict) {
    assertThat(verdict.proven()).as(verdict.reason()).isTrue();
  }
}
