package io.splitwarden.bench;

import com.example.bench.CountWords;
import com.example.bench.TezGroupedText;
import io.splitwarden.harness.Build;
import io.splitwarden.harness.Client;
import java.nio.file.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.tez.mapreduce.grouper.TezSplitGrouper;

/** A way to run the same job. A tuned peer is told the input's size and the cluster's. */
enum Contestant {
  STOCK,
  UBER,
  COMBINE,
  /** One map for each slot. */
  COMBINE_TUNED,
  /** One map, run inside the AM. */
  COMBINE_UBER,
  /** As many maps as {@link #CAP}. */
  COMBINE_AT_CAP,
  TEZ,
  /** One group for each slot, and a cost for each split. */
  TEZ_TUNED,
  CAP,
  /** A mapper that cannot be merged, under the cap. */
  REUSE,
  REBALANCE;

  Client equip(Client client, long inputBytes, BenchOptions options) {
    return switch (this) {
      case STOCK -> client;
      case UBER -> uber(client);
      case COMBINE -> combine(client);
      case COMBINE_TUNED -> combineInto(options.slots(), client, inputBytes);
      case COMBINE_UBER -> uber(combine(client));
      case COMBINE_AT_CAP -> combineInto(options.cap(), client, inputBytes);
      case TEZ -> tez(client, options);
      case TEZ_TUNED ->
          tez(client, options)
              .define(TezSplitGrouper.TEZ_GROUPING_SPLIT_COUNT, options.slots())
              .define(TezGroupedText.SPLIT_COST, 64 << 10);
      case CAP -> client.agent().cap(options.cap());
      case REUSE ->
          CAP.equip(client, inputBytes, options)
              .define(MRJobConfig.MAP_CLASS_ATTR, CountWords.Unmergeable.class.getName());
      case REBALANCE -> client.agent().policy("mode", "rebalance");
    };
  }

  private static Client uber(Client client) {
    return client
        .define(MRJobConfig.JOB_UBERTASK_ENABLE, true)
        .define(MRJobConfig.JOB_UBERTASK_MAXMAPS, Integer.MAX_VALUE)
        .define(MRJobConfig.JOB_UBERTASK_MAXBYTES, Long.MAX_VALUE);
  }

  private static Client combine(Client client) {
    return client.define(
        MRJobConfig.INPUT_FORMAT_CLASS_ATTR, CombineTextInputFormat.class.getName());
  }

  private static Client combineInto(int maps, Client client, long inputBytes) {
    return combine(client).define(FileInputFormat.SPLIT_MAXSIZE, inputBytes / maps + 1);
  }

  private static Client tez(Client client, BenchOptions options) {
    Path[] jars = {Build.library("tez-mapreduce"), Build.library("tez-api")};
    return client
        .classPath(jars)
        .libjars(jars)
        .define(MRJobConfig.INPUT_FORMAT_CLASS_ATTR, TezGroupedText.class.getName())
        .define(TezGroupedText.SLOTS, options.slots());
  }
}
