<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.splitwarden</groupId>
    <artifactId>splitwarden-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>splitwarden-integration-tests</artifactId>
  <description>Tests on real HDFS and YARN with the packaged jar; the demo and the benchmarks.</description>

  <properties>
    <hadoop.test.version>3.5.0</hadoop.test.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.splitwarden</groupId>
      <artifactId>splitwarden-plugin</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-minicluster</artifactId>
      <version>${hadoop.test.version}</version>
    </dependency>
  </dependencies>
</project>
