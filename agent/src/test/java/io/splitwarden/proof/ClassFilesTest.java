package io.splitwarden.proof;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileAsTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Where the proof finds a job's classes, and what it does with damaged or enormous ones. */
class ClassFilesTest {
  private static final String TOKENIZER = "org/apache/hadoop/examples/WordCount$TokenizerMapper";
  private static final String MAPPER = "org/apache/hadoop/mapreduce/Mapper";
  private static final long MAX_ALLOCATED_BYTES = 512 << 20;

  @TempDir Path folder;

  @Test
  void readsClassesThatOnlyTheShippedJarsHold() throws IOException {
    JobConf job = jobWithMapper("Shipped");
    job.setJar(jar("job.jar", "Shipped.class", mapper("Shipped", code -> call(code, "Helper"))));
    assertThat(merge(job).reason()).contains("`Helper` is neither in the job's jars");

    job.set("tmpjars", "file:" + jar("lib.jar", "Helper.class", mapper("Helper", code -> {})));
    assertThat(merge(job).proven()).isTrue();
  }

  @Test
  void refusesAClassOfWhichTheTasksMayLoadAnotherCopy() throws IOException {
    JobConf job = HadoopJobsTest.wordCount();
    job.setJar(jar("same.jar", TOKENIZER + ".class", bytesOf(TOKENIZER)));
    assertThat(merge(job).proven()).isTrue();

    job.setJar(jar("other.jar", TOKENIZER + ".class", mapper(TOKENIZER, code -> {})));
    assertThat(merge(job).reason()).contains("different copies of");
  }

  @Test
  void refusesACodecThatAServiceFileBringsIn() throws IOException {
    JobConf job = HadoopJobsTest.wordCount();
    String service = "META-INF/services/org.apache.hadoop.io.compress.CompressionCodec";
    job.setJar(jar("job.jar", service, "# codecs\ncom.acme.Codec\n".getBytes(UTF_8)));

    assertThat(merge(job).reason()).contains("`com.acme.Codec`");
  }

  @Test
  void takesAnUncastRecordForAnyWritableThatTheJobShips() throws IOException {
    String row =
        "public static class Row extends Text { static int n; public String toString() { return \"\" + %s; } }";
    String map = "map { out.write(line, new Text(key.toString())); }";
    Javac.compile(
        Map.of(
            "calm",
            Roles.mapperSource(false, map + row.formatted("n")),
            "counting",
            Roles.mapperSource(false, map + row.formatted("n++"))),
        8,
        folder);

    assertThat(merge(readingSequenceFiles("calm")).proven()).isTrue();
    assertThat(merge(readingSequenceFiles("counting")).reason()).contains("Row.toString`");

    JobConf asText = readingSequenceFiles("counting");
    asText.unset("mapreduce.job.map.class");
    assertThat(merge(asText).proven()).isTrue();
    asText.set("mapreduce.job.inputformat.class", SequenceFileAsTextInputFormat.class.getName());
    assertThat(merge(asText).reason()).contains("Row.toString`");
  }

  private JobConf readingSequenceFiles(String packageName) throws IOException {
    JobConf job = jobWithMapper(packageName + ".M");
    job.set("mapreduce.job.inputformat.class", SequenceFileInputFormat.class.getName());
    job.setClassLoader(Javac.loader(folder));
    String row = packageName + "/M$Row.class";
    job.setJar(jar(packageName + ".jar", row, Files.readAllBytes(folder.resolve(row))));
    return job;
  }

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

  private static JobConf jobWithMapper(String name) {
    JobConf job = Roles.blankJob(false);
    job.set("mapreduce.job.map.class", name);
    return job;
  }

  /** A mapper whose constructor calls its static method {@code work}, which has the given code. */
  private static byte[] mapper(String name, Consumer<MethodVisitor> work) {
    ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC, name, null, MAPPER, null);
    method(type, Opcodes.ACC_PUBLIC, "<init>", code -> call(code, name));
    method(type, Opcodes.ACC_STATIC, "work", work);
    return type.toByteArray();
  }

  private static void method(
      ClassWriter type, int access, String name, Consumer<MethodVisitor> body) {
    MethodVisitor code = type.visitMethod(access, name, "()V", null, null);
    body.accept(code);
    code.visitInsn(Opcodes.RETURN);
    code.visitMaxs(0, 0);
  }

  private static void call(MethodVisitor code, String owner) {
    code.visitMethodInsn(Opcodes.INVOKESTATIC, owner, "work", "()V", false);
  }

  private static byte[] bytesOf(String className) throws IOException {
    try (InputStream in = ClassFilesTest.class.getResourceAsStream("/" + className + ".class")) {
      return in.readAllBytes();
    }
  }

  private String jar(String name, String entry, byte[] content) throws IOException {
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
      out.putNextEntry(new ZipEntry(entry));
      out.write(content);
    }
    return folder.resolve(name).toString();
  }
}
