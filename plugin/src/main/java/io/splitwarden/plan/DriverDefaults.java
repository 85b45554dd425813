package io.splitwarden.plan;

import io.splitwarden.command.ShortRetries;
import io.splitwarden.policy.Policy;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;

/**
 * The command's generic options, as defaults for every configuration that the driver makes. They
 * reach a driver that parses none, too: left out, {@code -fs} would let it act on another cluster.
 */
final class DriverDefaults {
  private static final String RESOURCE = "splitwarden-plan-options.xml";

  private final Configuration changed = new Configuration(false);

  DriverDefaults(Configuration options) {
    Configuration site = new JobConf();
    for (Map.Entry<String, String> option : options) {
      String key = option.getKey();
      if (!option.getValue().equals(site.getRaw(key))) {
        String[] sources = options.getPropertySources(key);
        changed.set(key, option.getValue(), sources == null ? null : sources[0]);
      }
    }
    // So that it is true only in a job whose configuration went through the driver's own parser.
    changed.setBoolean(Job.USED_GENERIC_PARSER, false);
  }

  void install() throws IOException {
    try (OutputStream out =
        Files.newOutputStream(new File(DriverJvm.folder(), RESOURCE).toPath())) {
      changed.writeXml(out);
    }
    // Later resources win, and HDFS would add its own only when it is first used.
    Configuration.addDefaultResource("hdfs-default.xml");
    Configuration.addDefaultResource("hdfs-site.xml");
    Configuration.addDefaultResource(RESOURCE);
  }

  /** The keys that this job has from the options, and would not have from them in a real run. */
  List<String> missingFromRealRun(Configuration job) {
    List<String> keys = new ArrayList<>();
    if (!job.getBoolean(Job.USED_GENERIC_PARSER, false)) {
      for (Map.Entry<String, String> option : changed) {
        if (isMeantForJob(option.getKey())
            && option.getValue().equals(job.getRaw(option.getKey()))) {
          keys.add(option.getKey());
        }
      }
    }
    Collections.sort(keys);
    return keys;
  }

  private static boolean isMeantForJob(String key) {
    boolean ofPolicy = key.startsWith(Policy.PREFIX) && !key.startsWith(Policy.PREFIX + "job.");
    return !ofPolicy && !ShortRetries.covers(key) && !key.equals(Job.USED_GENERIC_PARSER);
  }
}
