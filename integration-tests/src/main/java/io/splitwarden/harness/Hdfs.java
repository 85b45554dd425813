package io.splitwarden.harness;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.net.NetUtils;

/** Starts HDFS with a DataNode on each host, one replica a block and permissions on. */
final class Hdfs {
  private Hdfs() {}

  /** Starts it and adds what its clients need to {@code site}. */
  static MiniDFSCluster start(ClusterSpec spec, Site site) throws IOException {
    site.set("dfs.replication", 1)
        .set("dfs.namenode.fs-limits.min-block-size", 0)
        // Closing a file otherwise sleeps 400 ms whenever the block's report is not in yet.
        .set("dfs.client.block.write.locateFollowingBlock.initial.delay.ms", 10)
        .set("dfs.client.block.write.locateFollowingBlock.retries", 12)
        .setAll(spec.overrides);
    Configuration conf = site.applyTo(new HdfsConfiguration());
    conf.set(MiniDFSCluster.HDFS_MINIDFS_BASEDIR, spec.folder.resolve("hdfs").toString());
    conf.setBoolean("dfs.namenode.redundancy.considerLoad", false);
    conf.setBoolean("dfs.namenode.replication.considerLoad", false);
    MiniDFSCluster hdfs =
        new MiniDFSCluster.Builder(conf)
            .numDataNodes(spec.hosts.size())
            .storagesPerDatanode(1)
            .checkExitOnShutdown(false)
            .hosts(spec.hosts.toArray(String[]::new))
            .build();
    // MiniDFSCluster has just pointed these names at localhost, where YARN could not tell them
    // apart.
    spec.hosts.forEach(host -> NetUtils.addStaticResolution(host, host));
    site.set("fs.defaultFS", hdfs.getFileSystem().getUri());
    for (String shared : new String[] {"/tmp", "/user", "/history"}) {
      createShared(hdfs.getFileSystem(), new Path(shared));
    }
    return hdfs;
  }

  /** Creates a folder that every user can write in, like /tmp. */
  static void createShared(FileSystem fs, Path folder) throws IOException {
    fs.mkdirs(folder);
    fs.setPermission(folder, new FsPermission((short) 01777));
  }
}
