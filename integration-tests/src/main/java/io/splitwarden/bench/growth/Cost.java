package io.splitwarden.bench.growth;

import io.splitwarden.harness.ClientRun;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What one JVM took.
 *
 * @param peakMb the most heap in use after any collection
 */
record Cost(double seconds, int peakMb) {
  static final String GC_LOG = "gc.log";

  private static final Pattern HEAP_AFTER = Pattern.compile("Pause .*->(\\d+)M");

  /**
   * The options of a measured JVM, which logs to {@link #GC_LOG} in the folder. Its heap starts
   * small and is collected often, so that what a collection leaves is close to what is live.
   */
  static List<String> jvmOptions(int heapMb, String logFolder) {
    return List.of(
        "-XX:+UseSerialGC",
        "-Xms32m",
        "-Xmn24m",
        "-Xmx" + heapMb + "m",
        "-Xlog:gc:file=" + logFolder + "/" + GC_LOG);
  }

  static Cost of(ClientRun client) throws IOException, InterruptedException {
    return of(client.elapsed().toMillis(), Files.readString(client.folder().resolve(GC_LOG)));
  }

  static Cost of(long millis, String gcLog) {
    int peakMb =
        HEAP_AFTER
            .matcher(gcLog)
            .results()
            .mapToInt(collection -> Integer.parseInt(collection.group(1)))
            .max()
            .orElseThrow(() -> new IllegalStateException("no collection was logged: " + gcLog));
    return new Cost((double) millis / 1000, peakMb);
  }
}
