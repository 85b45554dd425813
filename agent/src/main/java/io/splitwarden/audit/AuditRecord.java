package io.splitwarden.audit;

import java.time.Instant;

/** The fields of every audit record. Gson writes the fields by name, so they are the format. */
public abstract class AuditRecord {
  /** The format that this release writes. */
  public static final int VERSION = 1;

  public int version = VERSION;

  /** ISO 8601, in UTC. */
  public String time = Instant.ofEpochMilli(System.currentTimeMillis()).toString();

  public String event;

  /** Empty if the submit failed before the job got an id. */
  public String jobId = "";

  public String user = "";
  public String queue = "";

  protected AuditRecord(String event) {
    this.event = event;
  }
}
