package io.splitwarden.policy;

import com.google.auto.value.AutoValue;
import java.util.Collections;
import java.util.List;

/** All that a rule can match on. */
@AutoValue
public abstract class JobFacts {
  /** Starts from a job with no name, groups, format or paths. */
  public static Builder builder(String user, String queue) {
    return new AutoValue_JobFacts.Builder()
        .user(user)
        .queue(queue)
        .groups(Collections.emptyList())
        .jobName("")
        .inputFormat("")
        .inputPaths(Collections.emptyList());
  }

  public abstract String user();

  public abstract String queue();

  public abstract List<String> groups();

  public abstract String jobName();

  public abstract String inputFormat();

  public abstract List<String> inputPaths();

  public abstract Builder toBuilder();

  /** Builds {@link JobFacts}. */
  @AutoValue.Builder
  public abstract static class Builder {
    public abstract Builder user(String user);

    public abstract Builder queue(String queue);

    public abstract Builder groups(List<String> groups);

    public abstract Builder jobName(String name);

    public abstract Builder inputFormat(String className);

    public abstract Builder inputPaths(List<String> paths);

    public abstract JobFacts build();
  }
}
