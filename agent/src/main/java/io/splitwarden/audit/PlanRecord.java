package io.splitwarden.audit;

import io.splitwarden.ladder.Action;
import io.splitwarden.ladder.Decision;
import io.splitwarden.ladder.Situation;
import io.splitwarden.policy.JobFacts;
import io.splitwarden.policy.JobOptions;
import io.splitwarden.policy.Policy;
import io.splitwarden.policy.Settings;
import io.splitwarden.text.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One submission: what the job was, what the policy did, and why. See docs/plan-record.md. */
public final class PlanRecord extends AuditRecord {
  public static final String EVENT = "plan";

  private static final int MAX_PATHS = 20;
  private static final int MAX_GROUPS = 100;
  private static final int MAX_OVERRIDES = 20;
  private static final int MAX_ITEM_CHARS = 400;
  private static final int MAX_SENTENCE_CHARS = 2000;

  /** "client", or "am" for a job that came without the client agent. */
  public String writtenBy = "client";

  /** "submitted", "rejected" or "failed". */
  public String outcome = "submitted";

  public @Nullable String error;

  public String jobName = "";
  public List<String> groups = new ArrayList<>();
  public String inputFormat = "";
  public List<String> inputPaths = new ArrayList<>();
  public int inputPathCount;

  public String policySource = "";
  public String policyHash = "";
  public @Nullable String rule;
  public String mode = "";
  public @Nullable Integer maxMaps;
  public @Nullable Integer jobMaxMaps;
  public @Nullable Boolean jobMergeable;
  public @Nullable Boolean jobCuttable;
  public List<String> ignoredOverrides = new ArrayList<>();

  public String action = Action.NONE.label();
  public String reason = "";
  public @Nullable Integer cap;
  public @Nullable WouldHave wouldHave;
  public int cutSplits;
  public boolean insideAppMaster;

  /** Why the count of splits is what it is. */
  public String why = "";

  public Finding merge = new Finding();
  public Finding cut = new Finding();
  public Finding reuse = new Finding();
  public boolean mapOnly;
  public boolean local;
  public boolean uber;
  public boolean needsAllMapsAtOnce;
  public boolean light;
  public boolean fitsAppMaster;
  public @Nullable Integer slots;
  public @Nullable Integer mapsThatFitMetadata;

  public PlanShape before = new PlanShape();
  public PlanShape after = new PlanShape();
  public long getSplitsMillis;
  public long planningMillis;

  public PlanRecord() {
    super(EVENT);
  }

  /** A record of who submits what under which policy; the plan's fields are still to fill. */
  public static PlanRecord of(JobFacts job, Policy policy, Settings settings, JobOptions options) {
    PlanRecord record = new PlanRecord();
    record.user = job.user();
    record.queue = Plain.shortened(job.queue(), MAX_ITEM_CHARS);
    record.jobName = Plain.shortened(job.jobName(), MAX_SENTENCE_CHARS);
    record.groups = bounded(job.groups(), MAX_GROUPS);
    record.inputFormat = Plain.shortened(job.inputFormat(), MAX_ITEM_CHARS);
    record.inputPaths = bounded(job.inputPaths(), MAX_PATHS);
    record.inputPathCount = job.inputPaths().size();
    record.policySource = policy.source();
    record.policyHash = policy.hash();
    record.rule = settings.rule().orElse(null);
    record.mode = settings.mode().label();
    record.maxMaps = boxed(settings.maxMaps());
    record.jobMaxMaps = boxed(options.maxMaps());
    record.jobMergeable = options.mergeable().orElse(null);
    record.jobCuttable = options.cuttable().orElse(null);
    record.ignoredOverrides = bounded(options.ignoredUnder(settings), MAX_OVERRIDES);
    return record;
  }

  /** Fills in what the ladder knew. */
  public void describe(Situation job) {
    Optional<String> notMergeable =
        job.mergeBar().isPresent() ? job.mergeBar() : job.mergeRefusal();
    merge = Finding.of(!notMergeable.isPresent(), notMergeable.orElse(""));
    merge.barred = job.mergeBar().isPresent();
    reuse = Finding.of(!job.reuseRefusal().isPresent(), job.reuseRefusal().orElse(""));
    mapOnly = job.mapOnly();
    local = job.local();
    uber = job.uber();
    needsAllMapsAtOnce = job.needsAllMapsAtOnce();
    light = job.light();
    fitsAppMaster = job.fitsAppMaster();
    slots = boxed(job.slots());
    mapsThatFitMetadata = boxed(job.mapsThatFitMetadata());
    cutSplits = job.cutSplits();
  }

  /** Fills in what the ladder decided. */
  public void describe(Decision decision) {
    action = decision.action().label();
    reason = Plain.shortened(decision.reason(), MAX_SENTENCE_CHARS);
    cap = boxed(decision.cap());
    wouldHave = decision.wouldHave().map(WouldHave::of).orElse(null);
    if (decision.action() == Action.REJECT) {
      outcome = "rejected";
    }
  }

  /** Whether the AM runs the tasks itself, by the job's choice or by the plan's. */
  public boolean runsInAppMaster() {
    return uber || insideAppMaster;
  }

  /** Of two records of one job: after a client that failed, the AM's tells what was done. */
  public static PlanRecord standing(@Nullable PlanRecord earlier, PlanRecord later) {
    return earlier == null || earlier.error != null ? later : earlier;
  }

  /** For a replay under another policy. */
  public JobFacts facts() {
    return JobFacts.builder(user, queue)
        .groups(groups)
        .jobName(jobName)
        .inputFormat(inputFormat)
        .inputPaths(inputPaths)
        .build();
  }

  /** For a replay under another policy. */
  public JobOptions options() {
    return JobOptions.builder()
        .maxMaps(unboxed(jobMaxMaps))
        .mergeable(Optional.ofNullable(jobMergeable))
        .cuttable(Optional.ofNullable(jobCuttable))
        .build();
  }

  /** For a replay under another policy: the job as it came, before any cutting. */
  public Situation situation() {
    return Situation.builder()
        .maps(before.maps)
        .bytes(before.bytes)
        .mapOnly(mapOnly)
        .local(local)
        .uber(uber)
        .needsAllMapsAtOnce(needsAllMapsAtOnce)
        .mergeBar(merge.barred ? merge.refusal() : Optional.empty())
        .mergeRefusal(merge.refusal())
        .reuseRefusal(reuse.refusal())
        .light(light)
        .fitsAppMaster(fitsAppMaster)
        .slots(unboxed(slots))
        .mapsThatFitMetadata(unboxed(mapsThatFitMetadata))
        .countCause(why)
        .build();
  }

  private static List<String> bounded(List<String> items, int most) {
    return items.stream()
        .limit(most)
        .map(item -> Plain.shortened(item, MAX_ITEM_CHARS))
        .collect(Collectors.toList());
  }

  private static @Nullable Integer boxed(OptionalInt value) {
    return value.isPresent() ? value.getAsInt() : null;
  }

  private static OptionalInt unboxed(@Nullable Integer value) {
    return value == null ? OptionalInt.empty() : OptionalInt.of(value);
  }

  /** Whether a job can be merged, cut or run in warm containers, whatever the mode. */
  public static final class Finding {
    public boolean possible;

    /** True if it is ruled out even when the job's owner vouches. */
    public boolean barred;

    public String reason = "not examined";

    public static Finding of(boolean possible, String reason) {
      Finding finding = new Finding();
      finding.possible = possible;
      finding.reason = Plain.shortened(reason, MAX_SENTENCE_CHARS);
      return finding;
    }

    Optional<String> refusal() {
      return possible ? Optional.empty() : Optional.of(reason);
    }
  }

  /** What the limits would have done to a job that log mode left alone. */
  public static final class WouldHave {
    public String action = "";
    public int maps;
    public @Nullable Integer cap;
    public String reason = "";

    static WouldHave of(Decision decision) {
      WouldHave would = new WouldHave();
      would.action = decision.action().label();
      would.maps = decision.maps();
      would.cap = boxed(decision.cap());
      would.reason = Plain.shortened(decision.reason(), MAX_SENTENCE_CHARS);
      return would;
    }
  }
}
