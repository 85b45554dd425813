package io.splitwarden.proof;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Every sample job gets its verdicts and reasons, as Java 8 and as this JDK compiles it. */
class SamplesTest {
  @TestFactory
  Stream<DynamicTest> compiledForJava8(@TempDir Path folder) throws IOException {
    return compiledFor(8, folder);
  }

  @TestFactory
  Stream<DynamicTest> compiledForThisJava(@TempDir Path folder) throws IOException {
    return compiledFor(Runtime.version().feature(), folder);
  }

  private static Stream<DynamicTest> compiledFor(int release, Path folder) throws IOException {
    List<Sample> samples = Sample.all().stream().filter(s -> s.compilesFor(release)).toList();
    Javac.compile(
        samples.stream().collect(toMap(Sample::packageName, Sample::source)), release, folder);
    ClassLoader loader = Javac.loader(folder);
    return samples.stream().map(sample -> dynamicTest(sample.title(), () -> check(sample, loader)));
  }

  private static void check(Sample sample, ClassLoader loader) throws ClassNotFoundException {
    JobProof proof = JobProof.of(sample.configure(loader), sample.splitClasses(loader));
    check(sample, "merge", proof.merge());
    if (proof.merge().proven()) {
      check(sample, "cut", proof.cut());
      check(sample, "uber", proof.insideAppMaster());
      check(sample, "light", proof.light());
    } else {
      assertThat(List.of(proof.cut(), proof.insideAppMaster(), proof.light()))
          .containsOnly(proof.merge());
    }
  }

  private static void check(Sample sample, String claim, Verdict verdict) {
    List<String> objections = sample.headers(claim);
    String description = sample.title() + ": " + claim + ": " + verdict.reason();
    assertThat(verdict.proven()).as(description).isEqualTo(objections.isEmpty());
    for (String objection : objections) {
      assertThat(verdict.reason()).as(sample.title()).contains(objection);
    }
  }
}
