package io.splitwarden.launch;

import io.splitwarden.merge.MergedJob;
import io.splitwarden.site.SharedJvm;
import io.splitwarden.site.StagedJar;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.yarn.api.records.ContainerLaunchContext;
import org.apache.hadoop.yarn.api.records.LocalResource;

/** What the tasks of a merged job need from their AM. Other jobs are left as they are. */
public final class MergedLaunch {

  private MergedLaunch() {}

  /**
   * Puts the client's jar, which wrote the merged splits, on the tasks' class path. The maps'
   * option is added here and not in job.xml, where it would hide the options that this node gives
   * them.
   */
  public static void prepare(Configuration conf, ContainerLaunchContext context)
      throws IOException {
    if (MergedJob.isWrapped(conf)) {
      Map<String, LocalResource> resources = new HashMap<>(context.getLocalResources());
      resources.put(StagedJar.NAME, StagedJar.fromClient(conf));
      context.setLocalResources(resources);
      String options =
          conf.get(
              MRJobConfig.MAPRED_MAP_ADMIN_JAVA_OPTS, MRJobConfig.DEFAULT_MAPRED_ADMIN_JAVA_OPTS);
      conf.set(MRJobConfig.MAPRED_MAP_ADMIN_JAVA_OPTS, options + " " + SharedJvm.OPTION);
    }
  }
}
