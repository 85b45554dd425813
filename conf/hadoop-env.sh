# Append this to hadoop-env.sh on every host that submits jobs.
# A JVM will not start with an agent that is missing, so the option is added only beside the jar.
SPLITWARDEN_JAR="${SPLITWARDEN_HOME:-/opt/splitwarden}/lib/splitwarden.jar"
if [ -r "$SPLITWARDEN_JAR" ]; then
  export HADOOP_CLIENT_OPTS="${HADOOP_CLIENT_OPTS:-} -javaagent:$SPLITWARDEN_JAR"
  # Hadoop 2's 'yarn jar' reads this one instead. Leave it off on Hadoop 3, which warns about it.
  # export YARN_CLIENT_OPTS="${YARN_CLIENT_OPTS:-} -javaagent:$SPLITWARDEN_JAR"
else
  echo "WARNING: $SPLITWARDEN_JAR is missing, so jobs are not logged or limited." >&2
fi
