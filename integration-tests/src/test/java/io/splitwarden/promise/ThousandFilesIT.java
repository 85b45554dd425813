package io.splitwarden.promise;

import static io.splitwarden.harness.AuditTrail.mapsBefore;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.SampleText;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.junit.jupiter.api.Test;

/** The main use: two keys and the agent, and a word count over 1,000 small files. */
class ThousandFilesIT {
  private static final int FILES = 1_000;

  /** Stock would take half an hour on YARN, so the words are counted here. */
  @Test
  void runsInFourMapsAndCountsEveryWord() throws Exception {
    Workspace workspace = SharedCluster.workspace("thousand-files");
    Path in = workspace.writeFiles("in", FILES, ThousandFilesIT::text);
    Path out = workspace.path("out");

    ClientRun run =
        workspace
            .client()
            .agent()
            .cap(4)
            .startJar(Program.examples(), "wordcount", in, out)
            .succeeded();

    assertThat(workspace.read(out)).isEqualTo(Map.of("_SUCCESS", "", "part-r-00000", wordCounts()));
    Trial trial = new Trial(workspace, run).heldTo(4);
    assertThat(trial.action()).isEqualTo("merge");
    assertThat(mapsBefore(trial.plan())).isEqualTo(FILES);
    assertThat(run.job().counter(TaskCounter.MAP_INPUT_RECORDS)).isEqualTo(FILES * 10);
    assertThat(run.stdout()).isEmpty();
  }

  private static String text(int file) {
    return SampleText.lines(file, 9) + "only-in-" + file + "\n";
  }

  private static String wordCounts() {
    Map<String, Long> counts =
        IntStream.range(0, FILES)
            .mapToObj(ThousandFilesIT::text)
            .flatMap(text -> Stream.of(text.split("\\s+")))
            .collect(Collectors.groupingBy(word -> word, TreeMap::new, Collectors.counting()));
    return counts.entrySet().stream()
        .map(count -> count.getKey() + "\t" + count.getValue() + "\n")
        .collect(Collectors.joining());
  }
}
