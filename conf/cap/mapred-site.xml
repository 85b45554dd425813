<?xml version="1.0" encoding="UTF-8"?>
<!--
  One cap for every job. Try it on the recorded jobs first (docs/report.md, "Replay"), then copy the
  properties into the mapred-site.xml of your job clients.
-->
<configuration>
  <property>
    <name>splitwarden.mode</name>
    <value>cap</value>
  </property>

  <!--
    A job with more splits is merged into 200 maps where that is proven to keep its output.
    Otherwise all its tasks run, in at most 200 containers.
  -->
  <property>
    <name>splitwarden.max-maps</name>
    <value>200</value>
  </property>

  <!-- So many tasks left after merging mean a slip, such as a split size of a few bytes. -->
  <property>
    <name>splitwarden.reject-above</name>
    <value>100000</value>
  </property>
</configuration>
