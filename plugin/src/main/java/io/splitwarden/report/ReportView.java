package io.splitwarden.report;

import com.google.gson.ExclusionStrategy;
import com.google.gson.FieldAttributes;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.Strictness;
import io.splitwarden.audit.PlanRecord;
import io.splitwarden.audit.RecordHeader;
import io.splitwarden.audit.RecordView;
import io.splitwarden.ledger.ContainersRecord;
import io.splitwarden.ledger.MapLocality;
import io.splitwarden.ledger.MapTimes;
import io.splitwarden.packed.PackedForm;
import java.util.Objects;

/** Decodes the parts of a record that a report uses. */
public final class ReportView implements RecordView<JobPart> {
  private static final PackedForm<JobPart> PACKED =
      new PackedForm<>(JobPart.class, ReportView::isBulky);

  private static final Gson GSON =
      new GsonBuilder()
          .setStrictness(Strictness.STRICT)
          .addDeserializationExclusionStrategy(new BulkyParts())
          .create();

  @Override
  public JobPart decode(RecordHeader header, String line) {
    JobPart part = new JobPart();
    if (header.event().equals(PlanRecord.EVENT)) {
      part.plan = GSON.fromJson(line, PlanRecord.class);
    } else {
      part.ledger = GSON.fromJson(line, ContainersRecord.class);
    }
    return checked(part);
  }

  @Override
  public PackedForm<JobPart> packedForm() {
    return PACKED;
  }

  // Gson lets a JSON null into any field. A record that has one is damaged, and must not stop the
  // report later on.
  @Override
  public JobPart checked(JobPart part) {
    if (part.plan != null) {
      check(part.plan);
    }
    if (part.plan == null || part.ledger != null) {
      check(Objects.requireNonNull(part.ledger));
    }
    return part;
  }

  private static void check(PlanRecord plan) {
    requireAll(plan.user, plan.queue);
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
  }

  private static void check(ContainersRecord ledger) {
    requireAll(ledger.queue, ledger.outcome, ledger.action, ledger.maps, ledger.reduces);
    requireAll(ledger.maps.attempts, ledger.reduces.attempts, ledger.warnings);
    requireAll(ledger.warnings.toArray());
    if (ledger.reuse != null) {
      requireAll(ledger.reuse.retired, ledger.reuse.lost);
      requireAll(ledger.reuse.retired.values().toArray());
      requireAll(ledger.reuse.lost.values().toArray());
    }
  }

  private static void requireAll(Object... values) {
    for (Object value : values) {
      Objects.requireNonNull(value, "a field that needs a value is null");
    }
  }

  private static boolean isBulky(Class<?> type) {
    return type == MapLocality.class || type == MapTimes.class;
  }

  private static final class BulkyParts implements ExclusionStrategy {
    @Override
    public boolean shouldSkipField(FieldAttributes field) {
      return false;
    }

    @Override
    public boolean shouldSkipClass(Class<?> type) {
      return isBulky(type);
    }
  }
}
