package io.splitwarden.hook;

import java.util.Arrays;
import java.util.List;

/** All that the client side knows of Hadoop's private methods. */
public final class ClientHooks {
  private static final String SUBMITTER = "org.apache.hadoop.mapreduce.JobSubmitter";
  private static final String SPLIT_WRITER = "org.apache.hadoop.mapreduce.split.JobSplitWriter";
  private static final String ADVICE = "io.splitwarden.hook.client.SubmitAdvice$";

  private ClientHooks() {}

  /** The hooks in the order that a submit meets them. */
  public static List<Hook> all() {
    Hook splitFiles = Hook.on(SPLIT_WRITER, "createSplitFiles", 4, ADVICE + "CreateSplitFiles");
    return Arrays.asList(
        Hook.on(SUBMITTER, "submitJobInternal", 2, ADVICE + "Submit"),
        Hook.on(SUBMITTER, "writeSplits", 2, ADVICE + "WriteSplits"),
        splitFiles.withLastArgument("org.apache.hadoop.mapreduce.InputSplit[]"),
        splitFiles.withLastArgument("org.apache.hadoop.mapred.InputSplit[]"),
        Hook.on(SUBMITTER, "writeConf", 2, ADVICE + "WriteConf"));
  }
}
