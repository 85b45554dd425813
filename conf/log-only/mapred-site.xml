<?xml version="1.0" encoding="UTF-8"?>
<!--
  The first week: change no job, and record each one with what a cap would have done to it.
  Copy the properties into the mapred-site.xml of your job clients. docs/policy.md has every key.
-->
<configuration>
  <property>
    <name>splitwarden.mode</name>
    <value>log</value>
  </property>

  <!-- Not enforced in log mode. The report shows how many containers it would have avoided. -->
  <property>
    <name>splitwarden.max-maps</name>
    <value>200</value>
  </property>

  <!--
    Records go to /tmp/splitwarden-audit on the default file system. If /tmp is cleaned there, make
    another folder with mode 1777 and name it:
  <property>
    <name>splitwarden.audit.dir</name>
    <value>/var/log/splitwarden</value>
  </property>
  -->
</configuration>
