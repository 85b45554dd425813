package io.splitwarden.site;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** What the client tells the AM and the tasks, in one key of job.xml. */
public final class Handover {
  /** Holds Base64 of JSON, which Hadoop's variable expansion leaves alone. */
  public static final String KEY = "splitwarden.handover";

  /**
   * A system property of the AM, true if it is only to observe. Hooks are chosen before job.xml is
   * read.
   */
  public static final String UNCHANGED_PROPERTY = "splitwarden.unchanged";

  private static final int VERSION = 1;

  public int version = VERSION;

  /** Drivers copy one job's configuration for the next, so a handover names its job. */
  public String jobId = "";

  /** An action's label, as in the plan record. */
  public String action = "none";

  public String reason = "";

  /** The most maps that may run at once under reuse or throttle, or the merged count. */
  public @Nullable Integer cap;

  public @Nullable String rule;
  public String requestedQueue = "";
  public int stockMaps;
  public String policySource = "";
  public String policyHash = "";

  /** The client's copy of the policy, for an AM whose node has none. */
  public Map<String, String> policy = new TreeMap<>();

  /** The client's changes to job.xml, so that members and later jobs can take them back. */
  public Edits edits = new Edits();

  /** Whether the client, not the job, asked to run the tasks inside the AM. */
  public boolean insideAppMaster;

  /** The handover for this job. One that cannot be understood is logged and counts as none. */
  public static Optional<Handover> read(Configuration conf, String jobId) {
    return readAny(conf).filter(handover -> handover.jobId.equals(jobId));
  }

  /** The handover in this configuration, whichever job it was written for. */
  public static Optional<Handover> readAny(Configuration conf) {
    String encoded = conf.getRaw(KEY);
    if (encoded == null) {
      return Optional.empty();
    }
    String fault;
    try {
      String json = new String(Base64.getDecoder().decode(encoded), StandardCharsets.UTF_8);
      Handover handover = new Gson().fromJson(json, Handover.class);
      if (handover != null && handover.version == VERSION) {
        return Optional.of(handover);
      }
      fault = "another release of Splitwarden wrote it";
    } catch (IllegalArgumentException | JsonParseException e) {
      fault = e.toString();
    }
    LoggerFactory.getLogger(Handover.class).warn("Splitwarden ignores {}: {}", KEY, fault);
    return Optional.empty();
  }

  /** The value for {@link #KEY}. */
  public String encode() {
    byte[] json = new Gson().toJson(this).getBytes(StandardCharsets.UTF_8);
    return Base64.getEncoder().encodeToString(json);
  }

  /** Gives the configuration back the values that it would hold on stock Hadoop. */
  public void undo(Configuration conf) {
    edits.undo(conf);
    conf.unset(KEY);
  }
}
