package com.example.cases;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

/** {@code MultipleInputs}: one mapper for the first file and another for the rest. */
public class TwoInputs implements JobCase {
  private static final String FIRST = "file-00000.txt";
  private static final String REST = "file-0000[1-9].txt";

  @Override
  public void newApi(Job job) {
    Path in = FileInputFormat.getInputPaths(job)[0];
    MultipleInputs.addInputPath(
        job, new Path(in, FIRST), TextInputFormat.class, Words.NewMapper.class);
    MultipleInputs.addInputPath(
        job, new Path(in, REST), TextInputFormat.class, SkipsHeader.NewMapper.class);
  }

  @Override
  public void oldApi(JobConf job) {
    Path in = org.apache.hadoop.mapred.FileInputFormat.getInputPaths(job)[0];
    Class<org.apache.hadoop.mapred.TextInputFormat> text =
        org.apache.hadoop.mapred.TextInputFormat.class;
    org.apache.hadoop.mapred.lib.MultipleInputs.addInputPath(
        job, new Path(in, FIRST), text, Words.OldMapper.class);
    org.apache.hadoop.mapred.lib.MultipleInputs.addInputPath(
        job, new Path(in, REST), text, SkipsHeader.OldMapper.class);
  }
}
