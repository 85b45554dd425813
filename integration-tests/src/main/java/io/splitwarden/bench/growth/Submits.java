package io.splitwarden.bench.growth;

import static io.splitwarden.bench.MarkdownTable.format;

import com.example.bench.CountWords;
import com.example.bench.ImaginaryFiles;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.Pace;
import io.splitwarden.harness.Workspace;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** A client with the agent that submits one job to the local job runner, and exits. */
final class Submits {
  private static final int CAP = 200;
  private static final int FEW_SPLITS = 1000;
  private static final int PIECE_BYTES = 4096;

  private final Workspace workspace = Workspace.local("bench-growth", Pace.HADOOP_DEFAULTS);
  private final Client client = workspace.client().agent().cap(CAP);

  private Submits(int heapMb) throws IOException {
    Cost.jvmOptions(heapMb, ".").forEach(client::jvmOption);
  }

  static Cost ofSplits(int splits, int heapMb) throws IOException, InterruptedException {
    return new Submits(heapMb).imagining(splits).merge(splits);
  }

  /** Cuts a file that has a length and no data. */
  static Cost ofPieces(int pieces, int heapMb) throws IOException, InterruptedException {
    Submits submit = new Submits(heapMb);
    submit.client.policy("mode", "rebalance").policy("target-size", PIECE_BYTES);
    try (var sparse = new RandomAccessFile(submit.workspace.localPath("in").toFile(), "rw")) {
      sparse.setLength((long) pieces * PIECE_BYTES);
      Cost cost = submit.merge(pieces);
      sparse.setLength(0);
      return cost;
    }
  }

  static Cost ofClasses(int classes, int heapMb) throws IOException, InterruptedException {
    Submits submit = new Submits(heapMb).imagining(FEW_SPLITS);
    submit
        .client
        .classPath(WideMapper.compile(classes, submit.workspace.localPath("classes")))
        .define(MRJobConfig.MAP_CLASS_ATTR, WideMapper.NAME);
    return submit.merge(FEW_SPLITS);
  }

  /** Only the last rule matches, and the job is merged only if that one is applied. */
  static Cost ofRules(int rules, int heapMb) throws IOException, InterruptedException {
    Submits submit = new Submits(heapMb).imagining(FEW_SPLITS);
    String names =
        IntStream.range(0, rules).mapToObj(rule -> "team" + rule).collect(Collectors.joining(","));
    submit.client.policy("mode", "log").policy("rules", names);
    for (int rule = 0; rule < rules; rule++) {
      String prefix = "rule.team" + rule;
      submit
          .client
          .policy(prefix + ".match.queue", "default,team" + rule)
          .policy(prefix + ".match.job-name", rule == rules - 1 ? "*" : "team" + rule + "-*")
          .policy(prefix + ".mode", "cap");
    }
    return submit.merge(FEW_SPLITS);
  }

  private Submits imagining(int splits) {
    client
        .define(MRJobConfig.INPUT_FORMAT_CLASS_ATTR, ImaginaryFiles.class.getName())
        .define(ImaginaryFiles.COUNT, splits);
    return this;
  }

  private Cost merge(int splits) throws IOException, InterruptedException {
    ClientRun run =
        client
            .define(CountWords.SUBMIT_ONLY, true)
            // The local runner may start a map before the client has exited.
            .define(MRJobConfig.IO_SORT_MB, 1)
            .run(CountWords.class, workspace.localPath("in"), workspace.path("out"))
            .succeeded();
    String reason = run.planRecord().get("reason").getAsString();
    if (!reason.startsWith(format("%,d splits", splits)) || !reason.contains("proven mergeable")) {
      throw new IllegalStateException(format("%,d splits were not merged: %s", splits, reason));
    }
    return Cost.of(run);
  }
}
