package io.splitwarden.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import io.splitwarden.audit.Problem.Kind;
import io.splitwarden.text.Failures;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.util.LineReader;
import org.jspecify.annotations.Nullable;

/** Reads one file of records, plain or gzipped. Every line ends as a record or as a problem. */
final class RecordFile {
  private static final int BUFFER_BYTES = 16 * 1024;

  private final AuditStore store;
  private final FileStatus file;
  private final Consumer<Problem> problems;
  private long lineNumber;
  private boolean sound = true;

  RecordFile(AuditStore store, FileStatus file, Consumer<Problem> problems) {
    this.store = store;
    this.file = file;
    this.problems = problems;
  }

  /** Hands over each record. Returns false if the file has gone since it was listed. */
  <T> boolean read(Stored.Decoder<T> decoder, Consumer<Stored<T>> records) {
    return read(line -> true, decoder, records);
  }

  /** As the other {@code read}, for the lines that are wanted. */
  <T> boolean read(
      Predicate<String> wanted, Stored.Decoder<T> decoder, Consumer<Stored<T>> records) {
    try (InputStream stored = store.fileSystem().open(file.getPath());
        InputStream in = decompressed(stored)) {
      readLines(new LineReader(in, BUFFER_BYTES), wanted, decoder, records);
    } catch (FileNotFoundException e) {
      return false;
    } catch (ZipException | EOFException e) {
      report(Kind.DAMAGED, "the compressed file is broken: " + Failures.describe(e));
    } catch (IOException e) {
      report(Kind.UNREADABLE, Failures.describe(e));
    }
    return true;
  }

  /** Whether reading met no problem. */
  boolean isSound() {
    return sound;
  }

  private InputStream decompressed(InputStream in) throws IOException {
    return file.getPath().getName().endsWith(".gz") ? new GZIPInputStream(in, BUFFER_BYTES) : in;
  }

  private <T> void readLines(
      LineReader lines,
      Predicate<String> wanted,
      Stored.Decoder<T> decoder,
      Consumer<Stored<T>> records)
      throws IOException {
    Text bytes = new Text();
    while (lines.readLine(bytes, RecordFormat.MAX_RECORD_BYTES + 1) > 0) {
      lineNumber++;
      String line = new String(bytes.getBytes(), 0, bytes.getLength(), UTF_8);
      if (bytes.getLength() > RecordFormat.MAX_RECORD_BYTES) {
        report(Kind.DAMAGED, "the line is too long: " + RecordFormat.SIZE_LIMIT);
      } else if (!line.trim().isEmpty() && wanted.test(line)) {
        Stored<T> stored = parse(line, decoder);
        if (stored != null && isByItsUser(stored.header.user())) {
          records.accept(stored);
        }
      }
    }
    if (lineNumber == 0) {
      report(Kind.DAMAGED, "the file is empty");
    }
  }

  private <T> @Nullable Stored<T> parse(String line, Stored.Decoder<T> decoder) {
    try {
      RecordHeader header = RecordHeader.of(line);
      return new Stored<>(header, decoder.decode(header, line));
    } catch (RuntimeException e) {
      diagnose(line, Failures.describe(e));
      return null;
    }
  }

  // A later format may change any field's type, so its version is looked up apart from the rest.
  private void diagnose(String line, String failure) {
    try {
      JsonElement json = RecordFormat.GSON.fromJson(line, JsonElement.class);
      JsonObject fields = json.isJsonObject() ? json.getAsJsonObject() : new JsonObject();
      if (!fields.has("version") || !fields.has("event")) {
        report(Kind.FOREIGN, "it is not a Splitwarden record");
      } else if (fields.get("version").getAsLong() > AuditRecord.VERSION) {
        report(Kind.NEWER, "format version " + fields.get("version") + " needs a later release");
      } else {
        report(Kind.DAMAGED, failure);
      }
    } catch (RuntimeException e) {
      report(Kind.DAMAGED, "it is not a whole JSON record");
    }
  }

  private boolean isByItsUser(String user) throws IOException {
    if (store.believes(file, user)) {
      return true;
    }
    report(Kind.IMPOSTOR, "written by " + file.getOwner() + " in the name of " + user);
    return false;
  }

  private void report(Kind kind, String detail) {
    sound = false;
    problems.accept(new Problem(kind, file.getPath(), lineNumber, detail));
  }
}
