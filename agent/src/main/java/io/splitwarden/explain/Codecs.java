package io.splitwarden.explain;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.io.compress.SplittableCompressionCodec;
import org.jspecify.annotations.Nullable;

/** Tells from a file's name whether Hadoop's text formats leave it whole. */
final class Codecs {
  private static final List<String> CHECK_THE_NAME =
      Arrays.asList("TextInputFormat", "KeyValueTextInputFormat", "FixedLengthInputFormat");

  private final @Nullable CompressionCodecFactory factory;
  private final boolean splitsNoCodec;
  private final Map<String, String> bySuffix = new HashMap<>();

  Codecs(Configuration conf, Format format) {
    String decider = format.libraryClassOf("isSplitable");
    factory = CHECK_THE_NAME.contains(decider) ? new CompressionCodecFactory(conf) : null;
    splitsNoCodec = decider.equals("FixedLengthInputFormat");
  }

  /** Whether {@link #unsplittable} is the format's whole rule. */
  static boolean decideFor(Format format) {
    return format.inherits("isSplitable")
        || CHECK_THE_NAME.contains(format.libraryClassOf("isSplitable"));
  }

  /** The name of the codec that keeps the file whole, or "" if none does. */
  String unsplittable(Path file) {
    String path = file.toUri().getPath();
    int dot = path.lastIndexOf('.');
    CompressionCodecFactory codecs = factory;
    // A digit after the dot is a part number, of which there may be a million.
    if (codecs == null || dot < path.lastIndexOf('/') || !startsWord(path, dot + 1)) {
      return "";
    }
    return bySuffix.computeIfAbsent(path.substring(dot), unused -> nameOf(codecs.getCodec(file)));
  }

  private static boolean startsWord(String path, int at) {
    return at < path.length() && Character.isLetter(path.charAt(at));
  }

  private String nameOf(@Nullable CompressionCodec codec) {
    if (codec == null || (codec instanceof SplittableCompressionCodec && !splitsNoCodec)) {
      return "";
    }
    return codec.getClass().getSimpleName().replace("Codec", "").toLowerCase(Locale.ROOT);
  }
}
