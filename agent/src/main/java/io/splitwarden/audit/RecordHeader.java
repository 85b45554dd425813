package io.splitwarden.audit;

import com.google.gson.stream.JsonReader;
import java.io.IOException;
import java.io.StringReader;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The fields that say what a stored record is. They are written first, so reading them is quick.
 */
public final class RecordHeader {
  static final List<String> FIELDS =
      Arrays.asList("version", "time", "event", "jobId", "user", "queue", "recordId", "revision");

  private String event = "";
  private String jobId = "";
  private String user = "";
  private String recordId = "";
  private long epochMillis;
  private int revision;

  private RecordHeader() {}

  /** Throws a runtime exception unless the line starts a record of a known version and event. */
  static RecordHeader of(String line) {
    Map<String, String> fields = leadingFields(line);
    String time = fields.getOrDefault("time", "");
    RecordHeader header = new RecordHeader();
    header.event = fields.getOrDefault("event", "");
    header.jobId = fields.getOrDefault("jobId", "");
    header.user = fields.getOrDefault("user", "");
    header.recordId = fields.getOrDefault("recordId", time);
    require(Integer.toString(AuditRecord.VERSION).equals(fields.get("version")), "version");
    require(header.event.equals("plan") || header.event.equals("containers"), "event");
    require(!header.user.isEmpty(), "user");
    header.epochMillis = Instant.parse(time).toEpochMilli();
    header.revision = Integer.parseInt(fields.getOrDefault("revision", "0"));
    return header;
  }

  private static Map<String, String> leadingFields(String line) {
    Map<String, String> fields = new HashMap<>();
    try (JsonReader json = RecordFormat.GSON.newJsonReader(new StringReader(line))) {
      json.beginObject();
      while (fields.size() < FIELDS.size() && json.hasNext()) {
        String name = json.nextName();
        if (FIELDS.contains(name)) {
          fields.put(name, json.nextString());
        } else {
          json.skipValue();
        }
      }
    } catch (IOException e) {
      throw new IllegalArgumentException(e);
    }
    return fields;
  }

  private static void require(boolean valid, String field) {
    if (!valid) {
      throw new IllegalArgumentException("its " + field + " is missing or not valid");
    }
  }

  public String event() {
    return event;
  }

  public String jobId() {
    return jobId;
  }

  public String user() {
    return user;
  }

  public long epochMillis() {
    return epochMillis;
  }

  int revision() {
    return revision;
  }

  /** Equal for copies and revisions of one record. */
  List<String> identity() {
    return Arrays.asList(user, jobId, event, recordId);
  }
}
