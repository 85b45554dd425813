package io.splitwarden.policy;

import java.util.Locale;
import java.util.OptionalLong;

/** The keys that the policy, or one of its rules, can set. */
enum SettingKey {
  MODE("mode"),
  MAX_MAPS("max-maps"),
  REJECT_ABOVE("reject-above"),
  MAX_MERGED_SIZE("max-merged-size"),
  TARGET_SIZE("target-size"),
  SPLIT_COST("split-cost"),
  ALLOW_FEWER_OUTPUT_FILES("allow-fewer-output-files"),
  ON_ERROR("on-error"),
  AUDIT_DIR("audit.dir");

  final String spelling;

  SettingKey(String spelling) {
    this.spelling = spelling;
  }

  Settings.Builder apply(String value, Settings.Builder to) throws BadValue {
    switch (this) {
      case MODE:
        String mode = Values.choice(value, "off", "log", "cap", "rebalance");
        return to.mode(Mode.valueOf(mode.toUpperCase(Locale.ROOT)));
      case MAX_MAPS:
        return to.maxMaps(Values.mapLimit(value));
      case REJECT_ABOVE:
        return to.rejectAbove(Values.mapLimit(value));
      case MAX_MERGED_SIZE:
        return to.maxMergedBytes(Values.isNone(value) ? Long.MAX_VALUE : Values.bytes(value, 1));
      case TARGET_SIZE:
        return to.targetBytes(
            Values.isNone(value) ? OptionalLong.empty() : OptionalLong.of(Values.bytes(value, 1)));
      case SPLIT_COST:
        return to.splitCostBytes(Values.bytes(value, 0));
      case ALLOW_FEWER_OUTPUT_FILES:
        return to.allowFewerOutputFiles(Values.flag(value));
      case ON_ERROR:
        return to.rejectOnError(Values.choice(value, "proceed", "reject").equals("reject"));
      case AUDIT_DIR:
        return to.auditDir(value.trim());
    }
    throw new AssertionError(this);
  }
}
