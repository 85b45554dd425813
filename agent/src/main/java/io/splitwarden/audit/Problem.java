package io.splitwarden.audit;

import com.google.gson.annotations.SerializedName;
import io.splitwarden.text.Failures;
import io.splitwarden.text.Plain;
import java.util.Locale;
import org.apache.hadoop.fs.Path;

/** Something under the audit folder that a reader could not use. */
public final class Problem {
  /** Why it could not be used. */
  public enum Kind {
    /** Not whole or not valid. */
    @SerializedName("damaged")
    DAMAGED,
    /** JSON, but no record of ours. */
    @SerializedName("foreign")
    FOREIGN,
    /** Written by a later release, in a format that this one does not know. */
    @SerializedName("newer")
    NEWER,
    /** Claims to be by a user who does not own the file. */
    @SerializedName("impostor")
    IMPOSTOR,
    /** The file system refused or failed. */
    @SerializedName("unreadable")
    UNREADABLE;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public final Kind kind;
  public final String place;
  public final String detail;

  Problem(Kind kind, Path path, long line, String detail) {
    this.kind = kind;
    this.place = line > 0 ? path + ":" + line : path.toString();
    this.detail = Plain.shortened(detail, 300);
  }

  static Problem unreadable(Path path, Exception failure) {
    return new Problem(Kind.UNREADABLE, path, 0, Failures.describe(failure));
  }

  @Override
  public String toString() {
    return Plain.line(place + ": " + kind.label() + ": " + detail);
  }
}
