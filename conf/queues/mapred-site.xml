<?xml version="1.0" encoding="UTF-8"?>
<!--
  A cluster partway through its roll-out: two queues are limited, and the rest are only logged.
  'splitwarden doctor' shows which rule a user and queue get.
-->
<configuration>
  <!-- For a job that no rule matches, and for the keys that a rule leaves out. -->
  <property>
    <name>splitwarden.mode</name>
    <value>log</value>
  </property>
  <property>
    <name>splitwarden.max-maps</name>
    <value>200</value>
  </property>

  <!-- The first rule that matches wins, so exemptions come first. -->
  <property>
    <name>splitwarden.rules</name>
    <value>copies,adhoc,etl</value>
  </property>

  <!-- DistCp's bandwidth limit is for each map, so its users have chosen their number of maps. -->
  <property>
    <name>splitwarden.rule.copies.match.job-name</name>
    <value>distcp*</value>
  </property>
  <property>
    <name>splitwarden.rule.copies.mode</name>
    <value>log</value>
  </property>

  <!-- People's one-off jobs: a tight cap, and a refusal for the worst. -->
  <property>
    <name>splitwarden.rule.adhoc.match.queue</name>
    <value>adhoc</value>
  </property>
  <property>
    <name>splitwarden.rule.adhoc.mode</name>
    <value>cap</value>
  </property>
  <property>
    <name>splitwarden.rule.adhoc.max-maps</name>
    <value>50</value>
  </property>
  <property>
    <name>splitwarden.rule.adhoc.reject-above</name>
    <value>20000</value>
  </property>

  <!-- Scheduled pipelines: size the maps to the queue's share of the cluster, and never refuse. -->
  <property>
    <name>splitwarden.rule.etl.match.queue</name>
    <value>etl</value>
  </property>
  <property>
    <name>splitwarden.rule.etl.mode</name>
    <value>rebalance</value>
  </property>
  <property>
    <name>splitwarden.rule.etl.max-maps</name>
    <value>1000</value>
  </property>
</configuration>
