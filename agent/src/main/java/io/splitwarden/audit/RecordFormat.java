package io.splitwarden.audit;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.Strictness;
import io.splitwarden.text.Plain;

/** What writers and readers of a record's line agree on. */
final class RecordFormat {
  static final int MAX_RECORD_BYTES = 1 << 20;
  static final String SIZE_LIMIT = "a record may have at most 1 MiB";

  static final Gson GSON =
      new GsonBuilder().disableHtmlEscaping().setStrictness(Strictness.STRICT).create();

  private RecordFormat() {}

  /** The record's line, with the header's fields first. */
  static String lineOf(AuditRecord record, String recordId, int revision) {
    JsonObject fields = GSON.toJsonTree(record).getAsJsonObject();
    fields.addProperty("recordId", recordId);
    fields.addProperty("revision", revision);
    JsonObject ordered = new JsonObject();
    for (String name : RecordHeader.FIELDS) {
      ordered.add(name, fields.remove(name));
    }
    ordered.asMap().putAll(fields.asMap());
    // Gson lets a few terminal controls through; their escapes here are valid JSON too.
    return Plain.line(GSON.toJson(ordered));
  }

  /** Decodes a line to itself, once it is known to be whole. */
  static String wholeLine(RecordHeader header, String line) {
    NoFields unused = GSON.fromJson(line, NoFields.class);
    return line;
  }

  private static final class NoFields {}
}
