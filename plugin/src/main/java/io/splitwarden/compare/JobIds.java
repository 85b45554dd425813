package io.splitwarden.compare;

import io.splitwarden.text.Plain;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.mapreduce.JobID;

/** Reads a job's id as people paste it. */
final class JobIds {
  /** Ids of applications, attempts, tasks and containers all hold the job's two numbers. */
  private static final Pattern ID =
      Pattern.compile(
          "(?<![a-z])(?:job|application|appattempt|task|attempt|container(?:_e\\d+)?)_(\\d{1,18})_(\\d{1,9})(?![a-z0-9])");

  private JobIds() {}

  static JobID parse(String typed) {
    String text = typed.toLowerCase(Locale.ROOT);
    Matcher id = ID.matcher(text);
    if (id.find()) {
      return new JobID(id.group(1), Integer.parseInt(id.group(2)));
    }
    String shown = "'" + Plain.line(Plain.shortened(typed, 100)) + "'";
    throw new IllegalArgumentException(
        text.contains("job_local")
            ? shown
                + " ran in the local job runner, which asks YARN for nothing; 'splitwarden report' shows its plan"
            : shown
                + " is no job id; give one such as job_1767225600000_0042 or application_1767225600000_0042");
  }
}
