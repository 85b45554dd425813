package io.splitwarden.policy;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads values as people type them. */
final class Values {
  private static final String DIGITS = "\\d{1,30}|\\d{1,3}(?:[,_ ]\\d{3}){1,9}";
  private static final Pattern WHOLE_NUMBER = Pattern.compile("\\+?(?:" + DIGITS + ")");
  private static final Pattern SIZE =
      Pattern.compile("((?:" + DIGITS + ")(?:\\.\\d{1,9})?) ?(?:([kmgtpe])i?)?(?:b|bytes?)?");
  private static final Pattern AMBIGUOUS_MARK =
      Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3} ?[kmgtpe].*");
  private static final Pattern BLANKS = Pattern.compile("[\\s\\u00a0\\u202f\\ufeff\\u200b]+");
  private static final List<String> YES = Arrays.asList("true", "yes", "on");
  private static final List<String> NO = Arrays.asList("false", "no", "off");

  private Values() {}

  /** Lower case, with the blanks of editors and web pages trimmed and folded. */
  static String normalized(String text) {
    return trimmed(text).toLowerCase(Locale.ROOT);
  }

  static String trimmed(String text) {
    return BLANKS.matcher(text).replaceAll(" ").trim();
  }

  static boolean isNone(String value) {
    return normalized(value).equals("none");
  }

  static OptionalInt mapLimit(String value) throws BadValue {
    String text = normalized(value);
    if (isNone(text)) {
      return OptionalInt.empty();
    }
    if (WHOLE_NUMBER.matcher(text).matches()) {
      BigDecimal number = number(text);
      if (number.signum() > 0 && number.compareTo(BigDecimal.valueOf(Integer.MAX_VALUE)) <= 0) {
        return OptionalInt.of(number.intValue());
      }
    }
    throw new BadValue("write a whole number from 1 to 2147483647, or \"none\"");
  }

  /** Units are binary, as in Hadoop: 256m, 256 MB and 256MiB are the same size. */
  static long bytes(String value, long least) throws BadValue {
    String text = normalized(value);
    if (AMBIGUOUS_MARK.matcher(text).matches()) {
      throw new BadValue("that mark could be a decimal point or group thousands; leave it out");
    }
    Matcher size = SIZE.matcher(text);
    if (!size.matches() || (size.group(2) == null && text.contains("."))) {
      throw new BadValue("write a size such as 4096, 256m or 1.5 GB");
    }
    int power = size.group(2) == null ? 0 : "kmgtpe".indexOf(size.group(2)) + 1;
    BigDecimal bytes = number(size.group(1)).multiply(BigDecimal.valueOf(1024).pow(power));
    if (bytes.compareTo(BigDecimal.valueOf(Long.MAX_VALUE)) > 0 || bytes.longValue() < least) {
      throw new BadValue("write a size of at least " + least + " and under 8 EiB");
    }
    return bytes.longValue();
  }

  static boolean flag(String value) throws BadValue {
    String text = normalized(value);
    if (YES.contains(text) || NO.contains(text)) {
      return YES.contains(text);
    }
    return choice(text, "true", "false").equals("true");
  }

  /** The one of the words that the value spells. */
  static String choice(String value, String... words) throws BadValue {
    List<String> choices = Arrays.asList(words);
    String text = normalized(value);
    if (!choices.contains(text)) {
      throw new BadValue(
          "did you mean \""
              + Spelling.nearest(text, choices)
              + "\"? The choices are "
              + String.join(", ", choices));
    }
    return text;
  }

  private static BigDecimal number(String digits) {
    return new BigDecimal(digits.replaceAll("[,_ ]", ""));
  }
}
