package io.splitwarden.promise;

import com.example.cases.CaseDriver;
import com.example.cases.JobCase;
import io.splitwarden.harness.Build;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.Workspace;
import java.io.IOException;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;

/** An unmodified program with its input: what is run both as stock and under a policy. */
public record Program(String name, Input input, Launch launch) {
  /** Writes the input and returns its folder. */
  public interface Input {
    Path write(Workspace workspace) throws IOException;
  }

  /** Starts the program. */
  public interface Launch {
    ClientRun start(Client client, Path in, Path out) throws IOException;
  }

  /** Hadoop's two APIs. */
  public enum Api {
    NEW,
    OLD
  }

  /** One of the jobs in {@code com.example.cases}, on three small files. */
  public static Program of(Class<? extends JobCase> job, Api api) {
    return new Program(
        job.getSimpleName() + "-" + api,
        Inputs::threeFiles,
        (client, in, out) -> client.start(CaseDriver.class, job.getName(), api, in, out));
  }

  /** A program of Hadoop's examples jar that takes IN, OUT and then {@code more}. */
  public static Program example(String name, String... more) {
    return new Program(
        name,
        Inputs::threeFiles,
        (client, in, out) ->
            client.startJar(
                examples(), name, Stream.concat(Stream.of(in, out), Stream.of(more)).toArray()));
  }

  public static java.nio.file.Path examples() {
    return Build.library("hadoop-mapreduce-examples");
  }

  @Override
  public String toString() {
    return name;
  }

  /** The same program on another input. */
  public Program on(String inputName, Input other) {
    return new Program(name + "-" + inputName, other, launch);
  }

  /** The same program with more options, for stock's run too. */
  public Program with(String variant, UnaryOperator<Client> options) {
    return new Program(
        name + "-" + variant,
        input,
        (client, in, out) -> launch.start(options.apply(client), in, out));
  }
}
