<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>snake</groupId>
    <artifactId>snake-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>snake-core</artifactId>
  <name>Snake engine and pilots</name>
</project>
