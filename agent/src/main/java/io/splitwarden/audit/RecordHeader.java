package io.splitwarden.audit;

import com.google.gson.stream.JsonReader;
import io.splitwarden.packed.Packer;
import io.splitwarden.packed.Unpacker;
import java.io.IOException;
import java.io.StringReader;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;

/**
 * The fields that say what a stored record is. They are written first, so reading them is quick.
 */
public final class RecordHeader {
  static final List<String> FIELDS =
      Arrays.asList("version", "time", "event", "jobId", "user", "queue", "recordId", "revision");

  private final String[] values;
  private final long epochMillis;
  private final int revision;

  private RecordHeader(String[] values) {
    this.values = values;
    if (!field("version").equals(Integer.toString(AuditRecord.VERSION))) {
      throw new IllegalArgumentException("its version is '" + field("version") + "'");
    }
    if (!event().equals("plan") && !event().equals("containers")) {
      throw new IllegalArgumentException("its event is '" + event() + "'");
    }
    if (user().isEmpty()) {
      throw new IllegalArgumentException("it names no user");
    }
    epochMillis = Instant.parse(field("time")).toEpochMilli();
    revision = field("revision").isEmpty() ? 0 : Integer.parseInt(field("revision"));
  }

  /** Throws a runtime exception unless the line starts a record of a known version and event. */
  static RecordHeader of(String line) {
    String[] values = new String[FIELDS.size()];
    Arrays.fill(values, "");
    try {
      JsonReader json = RecordFormat.GSON.newJsonReader(new StringReader(line));
      json.beginObject();
      for (int found = 0; found < values.length && json.hasNext(); ) {
        int field = FIELDS.indexOf(json.nextName());
        if (field < 0) {
          json.skipValue();
        } else {
          values[field] = json.nextString();
          found++;
        }
      }
    } catch (IOException e) {
      throw new IllegalArgumentException(e);
    }
    return new RecordHeader(values);
  }

  static RecordHeader unpack(Unpacker in) {
    String[] values = new String[FIELDS.size()];
    Arrays.setAll(values, field -> in.text());
    return new RecordHeader(values);
  }

  void pack(Packer out) {
    Arrays.stream(values).forEach(out::text);
  }

  public String event() {
    return field("event");
  }

  public String jobId() {
    return field("jobId");
  }

  public String user() {
    return field("user");
  }

  public long epochMillis() {
    return epochMillis;
  }

  int revision() {
    return revision;
  }

  /** Equal for copies and revisions of one record. */
  List<String> identity() {
    String id = field("recordId");
    return Arrays.asList(user(), jobId(), event(), id.isEmpty() ? field("time") : id);
  }

  private String field(String name) {
    return values[FIELDS.indexOf(name)];
  }
}
