package io.splitwarden.proof;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwarden.proof.code.ClassFiles;
import io.splitwarden.proof.code.Classes;
import io.splitwarden.proof.code.Unproven;
import io.splitwarden.proof.flow.Claim;
import io.splitwarden.proof.trust.TrustList;
import java.io.IOException;
import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/**
 * What can be proven about one job, from its configuration and its bytecode. The first verdict that
 * is asked for does the work for all. No method throws, and no job class is initialized.
 */
public final class JobProof {
  private static final String CODEC_SERVICE =
      "META-INF/services/org.apache.hadoop.io.compress.CompressionCodec";

  private final JobConf job;
  private final Set<String> splitClasses = new TreeSet<>();
  private final Map<Claim, String> objections = new EnumMap<>(Claim.class);
  private @Nullable Verdict merge;

  private JobProof(JobConf job) {
    this.job = job;
  }

  /**
   * Prepares the proof of a job.
   *
   * @param job the job as its driver configured it, with the flags that say which API it uses
   * @param splitClasses the classes of its splits
   */
  public static JobProof of(JobConf job, Collection<Class<?>> splitClasses) {
    JobProof proof = new JobProof(job);
    for (Class<?> splitClass : splitClasses) {
      proof.splitClasses.add(splitClass.getName().replace('.', '/'));
    }
    return proof;
  }

  /**
   * Whether several splits may run in one map task. Whether to merge a map-only job is not judged.
   */
  public Verdict merge() {
    if (merge == null) {
      merge = prove();
    }
    return merge;
  }

  /** Whether the mapper treats each record alone. Whether the format can be cut is not judged. */
  public Verdict cut() {
    return mergeAnd(Claim.CUT, "the mapper treats each record alone");
  }

  /** Whether the merged job, reduce side included, may run in its application master. */
  public Verdict insideAppMaster() {
    return mergeAnd(Claim.INSIDE_APP_MASTER, "no task leaves anything behind in its JVM");
  }

  /** Whether the job's work is in proportion to its input. */
  public Verdict light() {
    return mergeAnd(Claim.LIGHT, "the job's work is in proportion to its input");
  }

  /** What forbids merging even when the job's owner vouches for it. */
  public Optional<String> structuralBar() {
    try {
      return Exclusions.bar(job, new JobParts(job));
    } catch (RuntimeException e) {
      return Optional.of("the job's configuration cannot be read: " + e);
    }
  }

  private Verdict mergeAnd(Claim claim, String proven) {
    if (!merge().proven()) {
      return merge();
    }
    String objection = objections.get(claim);
    return objection == null ? Verdict.passed(proven) : Verdict.failed(objection);
  }

  private Verdict prove() {
    try (ShippedJars shipped = new ShippedJars()) {
      JobParts parts = new JobParts(job);
      Exclusions.check(job, parts);
      shipped.open(job);
      walk(parts, new ClassFiles(shipped.jars, job.getClassLoader()));
      return Verdict.passed("the job's code carries nothing from one split to the next");
    } catch (Unproven e) {
      return Verdict.failed(String.valueOf(e.getMessage()));
    } catch (IOException
        | RuntimeException
        | LinkageError
        | StackOverflowError
        | AssertionError e) {
      // ASM reports some damaged descriptors with an AssertionError.
      return Verdict.failed("the job's code cannot be analysed: " + e);
    }
  }

  private void walk(JobParts parts, ClassFiles files) throws IOException {
    for (byte[] service : files.shippedCopies(CODEC_SERVICE)) {
      Exclusions.checkCodecService(new String(service, UTF_8));
    }
    Classes classes = new Classes(files, TrustList.INSTANCE::isLibrary);
    Map<Claim, String> onMapSide = MapSide.of(parts, classes, splitClasses).finish();
    Map<Claim, String> onReduceSide = ReduceSide.of(parts, classes).finish();
    objections.putAll(onReduceSide);
    objections.putAll(onMapSide);
  }
}
