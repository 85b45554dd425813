package io.splitwarden.kerberos;

import io.splitwarden.harness.Build;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.Cluster;
import io.splitwarden.harness.ClusterSpec;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.minikdc.MiniKdc;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.kerby.kerberos.kerb.client.KrbClient;

/** A KDC, a cluster that demands Kerberos, and a ticket for alice, who may also act for bob. */
final class SecureCluster implements AutoCloseable {
  private static final String DAEMON = "hadoop/localhost";
  private static final String WEB = "HTTP/localhost";

  private final Path folder = Build.target().resolve("kdc");
  private final Path keytab = folder.resolve("all.keytab");
  private final Path ticketCache = folder.resolve("alice.ccache");
  private final MiniKdc kdc;
  private final Cluster cluster;

  SecureCluster() throws Exception {
    FileUtil.fullyDelete(folder.toFile());
    kdc = new MiniKdc(MiniKdc.createConf(), Files.createDirectories(folder).toFile());
    kdc.start();
    kdc.createPrincipal(keytab.toFile(), DAEMON, WEB, "alice");
    fetchTicket();
    Configuration secure = new Configuration();
    secure.set("hadoop.security.authentication", "kerberos");
    UserGroupInformation.setConfiguration(secure);
    UserGroupInformation.loginUserFromKeytab(principal(DAEMON), keytab.toString());
    cluster = spec().start();
  }

  Cluster cluster() {
    return cluster;
  }

  /** What {@code kinit} would do for a client. */
  Client logIn(Client client) {
    return client.jvmOption(realmOption()).environment("KRB5CCNAME", ticketCache.toString());
  }

  @Override
  public void close() {
    cluster.close();
    kdc.stop();
  }

  private void fetchTicket() throws Exception {
    KrbClient kinit = new KrbClient();
    kinit.setKdcHost(kdc.getHost());
    kinit.setKdcTcpPort(kdc.getPort());
    kinit.setAllowUdp(false);
    kinit.setKdcRealm(kdc.getRealm());
    kinit.init();
    kinit.storeTicket(kinit.requestTgt(principal("alice"), keytab.toFile()), ticketCache.toFile());
  }

  private ClusterSpec spec() {
    ClusterSpec spec =
        Cluster.named("secure")
            .nodes(1)
            .set("hadoop.security.authentication", "kerberos")
            .set("hadoop.proxyuser.alice.hosts", "*")
            .set("hadoop.proxyuser.alice.users", "bob")
            .set("dfs.block.access.token.enable", "true")
            .set("ignore.secure.ports.for.testing", "true")
            .set("dfs.web.authentication.kerberos.principal", principal(WEB))
            .set("dfs.web.authentication.kerberos.keytab", keytab.toString())
            .set("yarn.app.mapreduce.am.command-opts", realmOption())
            .set("mapred.child.java.opts", realmOption());
    for (String daemon : List.of("dfs.namenode", "dfs.datanode")) {
      spec.set(daemon + ".kerberos.principal", principal(DAEMON))
          .set(daemon + ".keytab.file", keytab.toString());
    }
    for (String daemon :
        List.of("yarn.resourcemanager", "yarn.nodemanager", "mapreduce.jobhistory")) {
      spec.set(daemon + ".principal", principal(DAEMON)).set(daemon + ".keytab", keytab.toString());
    }
    return spec;
  }

  private String principal(String name) {
    return name + "@" + kdc.getRealm();
  }

  private String realmOption() {
    return "-Djava.security.krb5.conf=" + kdc.getKrb5conf();
  }
}
