package io.splitwarden.proof;

import static io.splitwarden.proof.MapperClasses.MAPPER;
import static io.splitwarden.proof.MapperClasses.TOKENIZER;
import static io.splitwarden.proof.MapperClasses.bytesOf;
import static io.splitwarden.proof.MapperClasses.call;
import static io.splitwarden.proof.MapperClasses.jobWithMapper;
import static io.splitwarden.proof.MapperClasses.mapper;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What the proof does with damaged or enormous class files. */
class ClassFilesTest {
  private static final long MAX_ALLOCATED_BYTES = 512 << 20;

  @Test
  void followsLongChainsOfClassesUpToItsLimit() {
    assertThat(merge(chainOfClasses(1900)).proven()).isTrue();
    assertThat(merge(chainOfClasses(2100)).reason()).contains("more than the proof's 2000 classes");
  }

  @Test
  void refusesAnEnormousClassFile() {
    JobConf job = jobWithMapper("Huge");
    job.setClassLoader(new BytesLoader(Map.of("Huge", new byte[5 << 20])));

    assertThat(merge(job).reason()).contains("larger than the proof's 4194304 bytes");
  }

  @Test
  void refusesAMethodWhoseFramesWouldFillTheHeap() {
    JobConf job = jobWithMapper("Wide");
    byte[] wide =
        mapper(
            "Wide",
            code -> {
              for (int i = 0; i < 10_000; i++) {
                code.visitIincInsn(60_000, 1);
              }
            });
    job.setClassLoader(new BytesLoader(Map.of("Wide", wide)));

    assertThat(merge(job).reason()).contains("more than the proof's 2000000 steps");
  }

  @Test
  void survivesDamagedClassFiles() throws IOException {
    damage(300);
  }

  @Tag("long")
  @Test
  void survivesManyDamagedClassFiles() throws IOException {
    damage(50_000);
  }

  private static void damage(int rounds) throws IOException {
    List<String> targets =
        List.of(TOKENIZER, MAPPER, "org/apache/hadoop/examples/WordCount$IntSumReducer");
    JobConf job = HadoopJobsTest.wordCount();
    int refused = 0;
    for (int seed = 0; seed < rounds; seed++) {
      String target = targets.get(seed % targets.size());
      job.setClassLoader(
          new BytesLoader(Map.of(target, damaged(bytesOf(target), new Random(seed)))));
      refused += merge(job).proven() ? 0 : 1;
    }
    assertThat(refused).isGreaterThan(rounds / 4);
  }

  private static byte[] damaged(byte[] bytes, Random random) {
    for (int blows = 1 + random.nextInt(3); blows > 0; blows--) {
      int at = random.nextInt(bytes.length - 4);
      switch (random.nextInt(3)) {
        case 0 -> bytes[at] = (byte) random.nextInt();
        case 1 -> ByteBuffer.wrap(bytes).putShort(at, (short) random.nextInt(100));
        default -> ByteBuffer.wrap(bytes).putInt(at, Integer.MAX_VALUE - random.nextInt(1 << 20));
      }
    }
    return random.nextInt(20) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
  }

  /** The verdict, which must be reached without a huge allocation. */
  private static Verdict merge(JobConf job) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    Verdict verdict = JobProof.of(job, List.of(Roles.fileSplit(false))).merge();
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(MAX_ALLOCATED_BYTES);
    return verdict;
  }

  private static JobConf chainOfClasses(int length) {
    Map<String, byte[]> classes = new HashMap<>();
    for (int i = 0; i < length; i++) {
      String next = "Link" + (i + 1);
      classes.put(
          "Link" + i, mapper("Link" + i, i + 1 < length ? code -> call(code, next) : code -> {}));
    }
    JobConf job = jobWithMapper("Link0");
    job.setClassLoader(new BytesLoader(classes));
    return job;
  }
}
