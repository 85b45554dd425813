package io.splitwarden.ledger;

import io.splitwarden.audit.AuditRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one AM attempt asked YARN for and what came of it: the audit event "containers". */
public final class ContainersRecord extends AuditRecord {
  public static final String EVENT = "containers";

  /** The AM attempt, from 1. */
  public int attempt;

  /** False while the AM runs, and for ever if it was killed. */
  public boolean complete;

  /** The job's last known state: RUNNING, SUCCEEDED, FAILED, KILLED, ERROR or REBOOT. */
  public String outcome = "";

  /** What limited the maps in the end, named as in the plan record. */
  public String action = "";

  public String reason = "";
  public @Nullable String rule;
  public @Nullable String policyHash;

  /** The most maps that may run at once, by the policy or the job's own setting; 0 for any. */
  public int runningMapLimit;

  public boolean uber;

  /** Disagreements with the client, a stall, faults of the plugin. */
  public List<String> warnings = new ArrayList<>();

  public long elapsedMillis;
  public long heartbeats;
  public ContainerCounts maps = new ContainerCounts();
  public ContainerCounts reduces = new ContainerCounts();
  public MapLocality locality = new MapLocality();
  public MapTimes mapTimes = new MapTimes();

  /** Present if the maps ran in warm containers. */
  public @Nullable WarmCounts reuse;

  public ContainersRecord() {
    super(EVENT);
  }

  public ContainerCounts counts(TaskKind kind) {
    return kind == TaskKind.MAP ? maps : reduces;
  }

  public boolean succeeded() {
    return complete && outcome.equals("SUCCEEDED");
  }

  /** The time for which task containers were held; the AM's own is {@link #elapsedMillis}. */
  public long containerMillis() {
    return maps.containerMillis + reduces.containerMillis;
  }

  /** The part of {@link #containerMillis} that went on localizing files and starting JVMs. */
  public long startupMillis() {
    return maps.startupMillis + reduces.startupMillis;
  }

  /** Every difference between planned, requested, granted and launched, each with its cause. */
  public List<Difference> differences() {
    List<Difference> all = new ArrayList<>();
    for (TaskKind kind : TaskKind.values()) {
      all.addAll(Reconciliation.of(this, kind));
      all.addAll(Invariants.broken(this, kind));
    }
    return all;
  }

  /** The differences that nothing in this record accounts for. */
  public List<Difference> unexplained() {
    return differences().stream().filter(line -> !line.explained()).collect(Collectors.toList());
  }
}
