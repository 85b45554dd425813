package io.splitwarden.proof;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.splitwarden.planner.Packing;
import io.splitwarden.proof.ComposedJob.Site;
import io.splitwarden.submit.JobPlan;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * The promise, on composed jobs, inputs and policies. The oracle runs each stock split in a class
 * loader of its own. Whatever the real planner merges or cuts must give the oracle's output. Where
 * the traits say that merging is unsafe, the proof must refuse, and merging anyway must do harm.
 */
class DifferentialTest {
  private static final int BATCH = 250;
  private static final int POLICIES_A_SEED = 5;

  @TempDir static Path folder;

  @TestFactory
  Stream<DynamicTest> aFewSeeds() {
    return batch(0, 40, 8);
  }

  @Tag("long")
  @TestFactory
  Stream<DynamicTest> thousandsOfSeeds() {
    int newest = Runtime.version().feature();
    return LongStream.rangeClosed(1, 12)
        .boxed()
        .flatMap(number -> batch(number * BATCH, BATCH, number % 2 == 0 ? 8 : newest));
  }

  private static Stream<DynamicTest> batch(long firstSeed, int size, int release) {
    List<Trial> trials = LongStream.range(firstSeed, firstSeed + size).mapToObj(Trial::of).toList();
    Map<String, String> sources =
        trials.stream()
            .map(Trial::job)
            .collect(toMap(ComposedJob::packageName, ComposedJob::source));
    Set<Outcome> seen = new HashSet<>();
    return Stream.of(
            Stream.of(dynamicTest("compile", () -> Javac.compile(sources, release, folder))),
            trials.stream()
                .map(each -> dynamicTest("seed " + each.job.seed(), () -> each.run(seen))),
            Stream.of(dynamicTest("plans of all four kinds", () -> assertThat(seen).hasSize(4))))
        .flatMap(tests -> tests);
  }

  private record Outcome(boolean merged, boolean cut) {}

  private record Trial(ComposedJob job, ComposedInput input, List<ComposedPolicy> policies) {
    static Trial of(long seed) {
      Random random = new Random(seed * 0x9E3779B97F4A7C15L);
      return new Trial(
          ComposedJob.draw(seed, random),
          ComposedInput.draw(random),
          Stream.generate(() -> ComposedPolicy.draw(random)).limit(POLICIES_A_SEED).toList());
    }

    void run(Set<Outcome> seen) throws Exception {
      JobConf conf = Roles.configure(job.packageName(), job.source(), job.oldApi());
      conf.setNumReduceTasks(job.reduces());
      Object[] splits = input.provide(conf, folder.resolve(job.packageName()));
      MemoryJob runner = new MemoryJob(conf, folder);
      Map<String, ?> stock = comparable(runner.runAsStock(splits));
      assertThat(stock).isNotEmpty();
      try (URLClassLoader loader = Javac.loader(folder)) {
        conf.setClassLoader(loader);
        checkVerdicts(JobProof.of(conf, List.of(splits[0].getClass())));
        for (ComposedPolicy policy : policies) {
          JobPlan plan = policy.plan(conf, splits);
          Outcome outcome =
              new Outcome(plan.packing().isPresent(), plan.splits().size() != splits.length);
          seen.add(outcome);
          checkLimits(plan, outcome, policy);
          if (outcome.merged || outcome.cut) {
            assertThat(comparable(runner.runAsPlanned(plan)))
                .as("%s on %s under %s", job, input, policy)
                .isEqualTo(stock);
          }
        }
        if (!job.isMergeable() && job.site() != Site.COMBINER) {
          var forced = runner.runAsPlanned(ComposedPolicy.VOUCHED.plan(conf, splits));
          assertThat(comparable(forced)).as("%s on %s", job, input).isNotEqualTo(stock);
        }
      }
    }

    private void checkVerdicts(JobProof proof) {
      assertThat(proof.merge().proven())
          .as("%s: %s", proof.merge(), job)
          .isEqualTo(job.isMergeable());
      assertThat(proof.cut().proven()).as("%s: %s", proof.cut(), job).isEqualTo(job.isCuttable());
    }

    private void checkLimits(JobPlan plan, Outcome outcome, ComposedPolicy policy) {
      String context = "%s under %s: %s".formatted(job, policy, plan.decision());
      boolean mayMerge = job.isMergeable() && policy.allowsMerging(job);
      if (outcome.cut) {
        assertThat(job.isCuttable() && policy.allowsCutting(job)).as(context).isTrue();
      }
      if (outcome.merged) {
        assertThat(mayMerge).as(context).isTrue();
        checkSizes(plan.packing().orElseThrow(), policy, context);
      } else if (mayMerge && policy.maxMergedBytes() == Long.MAX_VALUE) {
        assertThat((long) plan.splits().size()).as(context).isLessThanOrEqualTo(policy.cap());
      }
    }

    private static void checkSizes(Packing packing, ComposedPolicy policy, String context) {
      assertThat((long) packing.maps()).as(context).isLessThanOrEqualTo(policy.cap());
      for (int map = 0; map < packing.maps(); map++) {
        if (packing.members(map).length > 1) {
          assertThat(packing.bytes(map)).as(context).isLessThanOrEqualTo(policy.maxMergedBytes());
        }
      }
    }

    /** A map-only job is merged only if it may write fewer files, so its records alone count. */
    private Map<String, ?> comparable(Map<String, Map<String, Integer>> files) {
      if (job.reduces() > 0) {
        return files;
      }
      Map<String, Integer> records = new TreeMap<>();
      files.values().forEach(file -> file.forEach((key, n) -> records.merge(key, n, Integer::sum)));
      return records;
    }
  }
}
