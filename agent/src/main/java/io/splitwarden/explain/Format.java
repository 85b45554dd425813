package io.splitwarden.explain;

import io.splitwarden.site.JobDescriptions;
import java.lang.reflect.Method;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

/** A job's input format, known by whose code it runs. It is never instantiated here. */
final class Format {
  private final Class<?> type;
  private final boolean newApi;

  Format(JobConf conf) {
    newApi = JobDescriptions.usesNewApi(conf);
    type =
        newApi
            ? conf.getClass(MRJobConfig.INPUT_FORMAT_CLASS_ATTR, TextInputFormat.class)
            : conf.getClass(
                JobDescriptions.OLD_INPUT_FORMAT, org.apache.hadoop.mapred.TextInputFormat.class);
  }

  String name() {
    return type.getName();
  }

  boolean newApi() {
    return newApi;
  }

  /** Whether the splits come from FileInputFormat's own formula. */
  boolean hasFileArithmetic() {
    return inherits("getSplits") && inherits("computeSplitSize");
  }

  /** Whether the format runs FileInputFormat's version of a method. */
  boolean inherits(String method) {
    Class<?> declarer = declarerOf(method);
    return declarer == FileInputFormat.class
        || declarer == org.apache.hadoop.mapred.FileInputFormat.class;
  }

  /** The simple name of the MapReduce library class whose method runs, or "" for anyone else's. */
  String libraryClassOf(String method) {
    Class<?> declarer = declarerOf(method);
    return isLibrary(declarer) ? declarer.getSimpleName() : "";
  }

  /** Whether the format itself ships with MapReduce. */
  boolean isLibrary() {
    return isLibrary(type);
  }

  private static boolean isLibrary(Class<?> type) {
    return type.getName().startsWith("org.apache.hadoop.mapreduce.lib.")
        || type.getName().startsWith("org.apache.hadoop.mapred.");
  }

  private Class<?> declarerOf(String name) {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      try {
        for (Method method : owner.getDeclaredMethods()) {
          if (method.getName().equals(name)) {
            return owner;
          }
        }
      } catch (LinkageError optionalDependencyMissing) {
        return owner;
      }
    }
    return Object.class;
  }
}
