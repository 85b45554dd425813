package io.splitwarden.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** An audit folder, read as an operator's script would read it: as plain JSON Lines. */
public record AuditTrail(FileSystem fs, Path folder) {
  /** Every record in every {@code .jsonl} file that is not hidden. */
  public List<JsonObject> records() throws IOException {
    List<JsonObject> records = new ArrayList<>();
    collect(folder, records);
    return records;
  }

  /** The records of one kind: {@code plan} or {@code containers}. */
  public List<JsonObject> records(String event) throws IOException {
    return records().stream().filter(record -> has(record, "event", event)).toList();
  }

  public List<JsonObject> records(String event, String jobId) throws IOException {
    return records(event).stream().filter(record -> has(record, "jobId", jobId)).toList();
  }

  /** Who owns the files, which shows as whom they were written. */
  public Set<String> owners() throws IOException {
    Set<String> owners = new TreeSet<>();
    for (var files = fs.listFiles(folder, true); files.hasNext(); ) {
      owners.add(files.next().getOwner());
    }
    return owners;
  }

  /** The count of maps in a plan record, as stock Hadoop would have had it. */
  public static int mapsBefore(JsonObject plan) {
    return plan.getAsJsonObject("before").get("maps").getAsInt();
  }

  public static int mapsAfter(JsonObject plan) {
    return plan.getAsJsonObject("after").get("maps").getAsInt();
  }

  private static boolean has(JsonObject record, String field, String value) {
    return record.has(field) && record.get(field).getAsString().equals(value);
  }

  private void collect(Path parent, List<JsonObject> records) throws IOException {
    FileStatus[] entries = fs.listStatus(parent, path -> !path.getName().matches("[._].*"));
    Arrays.sort(entries);
    for (FileStatus entry : entries) {
      if (entry.isDirectory()) {
        collect(entry.getPath(), records);
      } else if (entry.getPath().getName().endsWith(".jsonl")) {
        records.addAll(parse(entry.getPath()));
      }
    }
  }

  private List<JsonObject> parse(Path file) throws IOException {
    try (InputStream in = fs.open(file)) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .map(line -> JsonParser.parseString(line).getAsJsonObject())
          .toList();
    } catch (FileNotFoundException replacedByARunningAm) {
      return List.of();
    }
  }
}
