package io.splitwarden.audit;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.Strictness;

/** What writers and readers of a record's line agree on. */
final class RecordFormat {
  static final int MAX_RECORD_BYTES = 1 << 20;
  static final String SIZE_LIMIT = "a record may have at most 1 MiB";

  static final Gson GSON =
      new GsonBuilder().disableHtmlEscaping().setStrictness(Strictness.STRICT).create();

  private RecordFormat() {}
}
