package io.splitwarden.audit;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;

/**
 * The fields of every stored record, as read back. A reader that needs more of a record declares
 * those fields in a subclass, and Gson skips the rest.
 */
public class RecordHeader {
  public int version;
  public String time = "";
  public String event = "";
  public String jobId = "";
  public String user = "";
  public String queue = "";
  public String recordId = "";
  public int revision;
  private transient long epochMillis;

  /** Equal for copies and revisions of one record. */
  final List<String> identity() {
    return Arrays.asList(user, jobId, event, recordId.isEmpty() ? time : recordId);
  }

  /** Of two versions of one record, the one that stands. */
  static <T extends RecordHeader> T later(T first, T second) {
    return second.revision > first.revision ? second : first;
  }

  /** Throws a runtime exception if a field is not usable, which marks the record as damaged. */
  protected void validate() {
    if (time == null || jobId == null || user == null || queue == null || recordId == null) {
      throw new IllegalArgumentException("time, jobId, user, queue or recordId is null");
    }
    if (user.isEmpty()) {
      throw new IllegalArgumentException("it names no user");
    }
    epochMillis = Instant.parse(time).toEpochMilli();
  }

  public final long epochMillis() {
    return epochMillis;
  }
}
