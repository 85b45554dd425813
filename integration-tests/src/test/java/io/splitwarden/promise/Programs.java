package io.splitwarden.promise;

import com.example.cases.JsonLookup;
import com.example.cases.SkipsDamagedFiles;
import com.example.splits.Numbered;
import com.example.splits.NumberedFormat;
import io.splitwarden.harness.Build;
import io.splitwarden.promise.Program.Api;
import org.apache.hadoop.fs.Path;

/** The programs that need more than a job class and three files. */
public final class Programs {
  private Programs() {}

  /** Its mapper is a process that counts its split's lines. */
  public static Program streaming() {
    return new Program(
        "streaming",
        Inputs::threeFiles,
        (client, in, out) ->
            client.startJar(
                Build.library("hadoop-streaming"),
                "",
                "-input",
                in,
                "-output",
                out,
                "-mapper",
                "wc -l",
                "-reducer",
                "cat"));
  }

  /** The strategy is {@code uniformsize} or {@code dynamic}. */
  public static Program distCp(String strategy) {
    return new Program(
        "distcp-" + strategy,
        Inputs::threeFiles,
        (client, in, out) ->
            client.startJar(
                Build.library("hadoop-distcp"), "", "-strategy", strategy, "-m", 3, in, out));
  }

  static Program teraGen() {
    return new Program(
        "teragen",
        workspace -> workspace.path("unused"),
        (client, in, out) ->
            client
                .define("mapreduce.job.maps", 3)
                .startJar(Program.examples(), "teragen", 300, out));
  }

  /** Java's serialization finds classes through its caller's loader, not the thread's. */
  static Program serializableSplits() {
    return Program.of(Numbered.class, Api.NEW)
        .with(
            "serializable",
            client ->
                client
                    .define(NumberedFormat.COUNT, 3)
                    .define(NumberedFormat.WRITABLE, false)
                    .define("io.serializations", NumberedFormat.SERIALIZATIONS));
  }

  /** The heap holds the line of one file, and not those of all. */
  static Program hugeLinesInASmallHeap() {
    return Program.of(SkipsDamagedFiles.class, Api.NEW)
        .on("huge-lines", Inputs::hugeLinesInSmallFiles)
        .with(
            "small-heap",
            client ->
                client
                    .define("mapreduce.map.java.opts", "-Xmx128m")
                    .define("mapreduce.task.io.sort.mb", 1));
  }

  static Program jsonLookup(Api api) {
    Program job = Program.of(JsonLookup.class, api);
    return new Program(
        job.name(),
        Inputs::withNames,
        (client, in, out) ->
            job.launch()
                .start(client.option("-files", new Path(in.getParent(), "names.json")), in, out));
  }
}
