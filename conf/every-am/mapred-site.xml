<?xml version="1.0" encoding="UTF-8"?>
<!--
  Optional: loads the plugin in every application master, to cover clients that have no agent.

  First put the jar at this path, and the policy in mapred-site.xml, on EVERY NodeManager host. An
  AM whose jar is missing cannot start, and its job fails. Then add this property on the clients,
  which build the AM's command. If it already has a value, append the option to that.
-->
<configuration>
  <property>
    <name>yarn.app.mapreduce.am.admin-command-opts</name>
    <value>-javaagent:/opt/splitwarden/lib/splitwarden.jar</value>
  </property>
</configuration>
