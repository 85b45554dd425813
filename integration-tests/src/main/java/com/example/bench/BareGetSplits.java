package com.example.bench;

import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

/** {@code BareGetSplits IN}: the least that a program can do to count a folder's splits. */
public class BareGetSplits {
  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    FileInputFormat.setInputPaths(job, args[0]);
    System.out.println(new TextInputFormat().getSplits(job).size());
  }
}
