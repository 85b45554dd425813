package io.splitwarden.report;

import com.google.gson.ExclusionStrategy;
import com.google.gson.FieldAttributes;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.Strictness;
import io.splitwarden.audit.AuditRecord;
import io.splitwarden.audit.PlanRecord;
import io.splitwarden.audit.RecordHeader;
import io.splitwarden.ledger.ContainersRecord;
import io.splitwarden.ledger.MapLocality;
import io.splitwarden.ledger.MapTimes;
import java.util.Objects;

/** Decodes the parts of a record that a report uses. */
final class Records {
  private static final Gson GSON =
      new GsonBuilder()
          .setStrictness(Strictness.STRICT)
          .addDeserializationExclusionStrategy(new BulkyParts())
          .create();

  private Records() {}

  static AuditRecord decode(RecordHeader header, String line) {
    if (header.event().equals(PlanRecord.EVENT)) {
      return checked(GSON.fromJson(line, PlanRecord.class));
    }
    return checked(GSON.fromJson(line, ContainersRecord.class));
  }

  // Gson lets a JSON null into any field. A record that has one is damaged, and must not stop the
  // report later on.
  private static PlanRecord checked(PlanRecord plan) {
    requireAll(plan.jobName, plan.action, plan.reason, plan.why, plan.outcome, plan.mode);
    requireAll(plan.inputFormat, plan.merge, plan.reuse, plan.before, plan.after);
    requireAll(plan.groups, plan.inputPaths, plan.ignoredOverrides);
    requireAll(plan.merge.reason, plan.reuse.reason, plan.before.histogram, plan.after.histogram);
    requireAll(plan.groups.toArray());
    requireAll(plan.inputPaths.toArray());
    requireAll(plan.ignoredOverrides.toArray());
    requireAll(plan.before.histogram.toArray());
    requireAll(plan.after.histogram.toArray());
    if (plan.wouldHave != null) {
      requireAll(plan.wouldHave.action);
    }
    return plan;
  }

  private static ContainersRecord checked(ContainersRecord ledger) {
    requireAll(ledger.outcome, ledger.action, ledger.maps, ledger.reduces);
    requireAll(ledger.maps.attempts, ledger.reduces.attempts);
    if (ledger.reuse != null) {
      requireAll(ledger.reuse.retired, ledger.reuse.lost);
      requireAll(ledger.reuse.retired.values().toArray());
      requireAll(ledger.reuse.lost.values().toArray());
    }
    return ledger;
  }

  private static void requireAll(Object... values) {
    for (Object value : values) {
      Objects.requireNonNull(value, "a field that needs a value is null");
    }
  }

  private static final class BulkyParts implements ExclusionStrategy {
    @Override
    public boolean shouldSkipField(FieldAttributes field) {
      return false;
    }

    @Override
    public boolean shouldSkipClass(Class<?> type) {
      return type == MapLocality.class || type == MapTimes.class;
    }
  }
}
