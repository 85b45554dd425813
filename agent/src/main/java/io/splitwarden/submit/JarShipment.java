package io.splitwarden.submit;

import io.splitwarden.site.Background;
import io.splitwarden.site.Edits;
import io.splitwarden.site.StagedJar;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Sends splitwarden.jar with a job, while getSplits runs, and puts the plugin into its AM. */
final class JarShipment {
  private static final Pattern INSTALLED =
      Pattern.compile("-javaagent:[^\\s=]*splitwarden[^\\s=/]*\\.jar");

  private final Configuration job;
  private final Path submitDir;
  private final Future<FileStatus> upload;

  JarShipment(Configuration job, Path submitDir) throws IOException {
    this.job = job;
    this.submitDir = submitDir;
    Path target = new Path(submitDir, StagedJar.NAME);
    upload = Background.start("splitwarden-jar-upload", () -> StagedJar.upload(target, job));
  }

  FileStatus await() throws IOException {
    try {
      return upload.get();
    } catch (ExecutionException e) {
      throw new IOException("cannot copy splitwarden.jar to " + submitDir + ": " + e.getCause(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while copying splitwarden.jar");
    }
  }

  /**
   * Called once job.xml is written: the AM is launched from the live configuration, tasks not. An
   * installed plugin may be of another release, so an AM that reads merged splits itself gets this
   * jar all the same, which comes first on its class path.
   */
  void attachToAppMaster(Edits edits, boolean runsMergedMaps) throws IOException {
    String options =
        job.get(MRJobConfig.MR_AM_ADMIN_COMMAND_OPTS, "")
            + " "
            + job.get(MRJobConfig.MR_AM_COMMAND_OPTS, "");
    boolean installed = INSTALLED.matcher(options).find();
    if (installed && !runsMergedMaps) {
      return;
    }
    FileStatus jar = await();
    edits.append(job, MRJobConfig.CACHE_FILES, ",", jar.getPath().toUri());
    edits.append(job, MRJobConfig.CACHE_FILES_SIZES, ",", jar.getLen());
    edits.append(job, MRJobConfig.CACHE_FILE_TIMESTAMPS, ",", jar.getModificationTime());
    edits.append(job, MRJobConfig.CACHE_FILE_VISIBILITIES, ",", false);
    if (!installed) {
      edits.append(job, MRJobConfig.MR_AM_ADMIN_COMMAND_OPTS, " ", "-javaagent:" + StagedJar.NAME);
    }
  }

  /** Hadoop may have deleted the staging folder before the copy made it again. */
  void cleanUpAfterFailure() throws IOException {
    try {
      await();
    } finally {
      submitDir.getFileSystem(job).delete(submitDir, true);
    }
  }
}
