package io.splitwarden.proof;

import static io.splitwarden.proof.MapperClasses.TOKENIZER;
import static io.splitwarden.proof.MapperClasses.bytesOf;
import static io.splitwarden.proof.MapperClasses.call;
import static io.splitwarden.proof.MapperClasses.jobWithMapper;
import static io.splitwarden.proof.MapperClasses.mapper;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileAsTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the proof finds in the jars that a job ships. */
class ShippedJarsTest {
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
  void searchesOnlySoManyClassesForAnUncastRecord() throws IOException {
    JobConf job = Roles.blankJob(false);
    job.set("mapreduce.job.inputformat.class", SequenceFileAsTextInputFormat.class.getName());
    job.setJar(jarOfMappers(1000));
    assertThat(merge(job).proven()).isTrue();

    job.setJar(jarOfMappers(1001));
    assertThat(merge(job).reason()).contains("more than the proof's 1000 classes to search");
  }

  @Test
  void downloadsRemoteJarsUpToItsLimit() throws IOException {
    String jar = jar("lib.jar", "Shipped.class", mapper("Shipped", code -> {}));
    JobConf job = jobWithMapper("Shipped");
    job.set("fs.remote.impl", RemoteFileSystem.class.getName());
    job.set("mapreduce.job.classpath.files", "remote:" + jar);
    assertThat(merge(job).proven()).isTrue();

    try (RandomAccessFile file = new RandomAccessFile(jar, "rw")) {
      file.setLength((64 << 20) + 1);
    }
    assertThat(merge(job).reason()).contains("remote jars are larger than the proof's 67108864");
  }

  private static Verdict merge(JobConf job) {
    return JobProof.of(job, List.of(Roles.fileSplit(false))).merge();
  }

  private String jarOfMappers(int count) throws IOException {
    Map<String, byte[]> entries = new HashMap<>();
    for (int i = 0; i < count; i++) {
      entries.put("M" + i + ".class", mapper("M" + i, code -> {}));
    }
    return jar(count + ".jar", entries);
  }

  private String jar(String name, String entry, byte[] content) throws IOException {
    return jar(name, Map.of(entry, content));
  }

  private String jar(String name, Map<String, byte[]> entries) throws IOException {
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        out.putNextEntry(new ZipEntry(entry.getKey()));
        out.write(entry.getValue());
      }
    }
    return folder.resolve(name).toString();
  }

  /** The local disk under another scheme. */
  static final class RemoteFileSystem extends RawLocalFileSystem {
    @Override
    public URI getUri() {
      return URI.create("remote:///");
    }
  }
}
