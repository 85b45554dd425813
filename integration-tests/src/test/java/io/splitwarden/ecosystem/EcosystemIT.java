package io.splitwarden.ecosystem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import com.example.ecosystem.RoundTrip;
import io.splitwarden.harness.Build;
import io.splitwarden.promise.Inputs;
import io.splitwarden.promise.Program;
import io.splitwarden.promise.Program.Api;
import io.splitwarden.promise.Programs;
import io.splitwarden.promise.Trial;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Other people's programs, unmodified, write what they write on stock Hadoop. */
@Execution(CONCURRENT)
class EcosystemIT {
  private static final List<String> FORMATS = List.of("Avro", "Parquet", "Orc");

  /** Pig would otherwise combine the small files itself, and leave nothing to cap. */
  private static final String PIG_SCRIPT =
      """
      REGISTER 'file:%1$s/jackson-*.jar';
      REGISTER 'file:%1$s/commons-*.jar';
      SET pig.splitCombination false;
      lines = LOAD '%2$s' AS (line:chararray);
      words = FOREACH lines GENERATE FLATTEN(TOKENIZE(line)) AS word;
      counts = FOREACH (GROUP words BY word) GENERATE group, COUNT(words);
      STORE counts INTO '%3$s';
      """;

  static Stream<Program> libraries() {
    Stream<Program> formats =
        FORMATS.stream()
            .flatMap(format -> Stream.of(Api.values()).map(api -> roundTrip(format, api)));
    return Stream.concat(formats, Stream.of(pig()));
  }

  /** Hadoop's own programs run under a cap in the other profiles. */
  static Stream<Program> librariesAndTools() {
    return Stream.concat(
        libraries().filter(program -> !program.name().endsWith(Api.OLD.name())),
        Stream.of(
            Program.example("wordcount"),
            Program.example("grep", "[a-e]\\w+"),
            Programs.streaming(),
            Programs.distCp("uniformsize"),
            Programs.distCp("dynamic")));
  }

  @ParameterizedTest(name = "cap {0}")
  @MethodSource("libraries")
  void underACap(Program program) throws Exception {
    Trial trial = Trial.of(program, client -> client.cap(1)).heldTo(1);

    assertThat(trial.run().records("containers"))
        .allSatisfy(
            ledger -> assertThat(ledger.get("action").getAsString()).isIn("merge", "reuse"));
  }

  @ParameterizedTest(name = "rebalance {0}")
  @MethodSource("librariesAndTools")
  void underRebalance(Program program) throws Exception {
    Trial trial = Trial.of(program, client -> client.policy("mode", "rebalance"));

    assertThat(trial.plan().get("mode").getAsString()).isEqualTo("rebalance");
    assertThat(trial.plan().get("error")).isNull();
  }

  private static Program roundTrip(String format, Api api) {
    return new Program(
        format + "-" + api,
        Inputs::threeFiles,
        (client, in, out) ->
            client
                .classPath(Build.libraries("formats"))
                .libjars(Build.libraries("formats"))
                .start(RoundTrip.class, format, api, in, out));
  }

  private static Program pig() {
    return new Program(
        "pig",
        Inputs::threeFiles,
        (client, in, out) ->
            client
                .classPath(Build.libraries("pig"))
                // Pig chooses its tasks' collector, and a JVM takes only one.
                .site("mapreduce.map.java.opts", "-XX:-UseSerialGC")
                .site("mapreduce.reduce.java.opts", "-XX:-UseSerialGC")
                .startClass(
                    "org.apache.pig.Main",
                    "-x",
                    "mapreduce",
                    "-e",
                    PIG_SCRIPT.formatted(Build.target().resolve("libs/pig"), in, out)));
  }
}
