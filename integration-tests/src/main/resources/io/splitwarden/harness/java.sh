#!/bin/bash
# Starts Java with the class data archive of Hadoop's jars, or notes the classes that belong in it.
# The JVM takes an archive only if its jars lead the class path, so they are moved ahead of plain
# folders. A class path that starts with other jars is left as it is.
home=${0%/bin/java}
read -r hadoop < "$home/classpath"
before=${CLASSPATH%%"${hadoop%%:*}"*}
options=()
if [[ $before != *[.]jar* && $before != *[*]* && ${CLASSPATH:${#before}:${#hadoop}} == "$hadoop" ]]; then
  if [[ -f $home/hadoop.jsa ]]; then
    export CLASSPATH=$hadoop:${before%:}${CLASSPATH:${#before}+${#hadoop}}
    options=("-XX:SharedArchiveFile=$home/hadoop.jsa")
  else
    options=("-XX:DumpLoadedClassList=$home/$$.classes")
  fi
fi
exec "$home/jdk/bin/java" "${options[@]}" "$@"
