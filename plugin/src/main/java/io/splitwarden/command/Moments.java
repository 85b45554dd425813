package io.splitwarden.command;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an age ({@code 7d}), a day or a time. Without an offset, days and times are UTC. */
public final class Moments {
  private static final Pattern AGE =
      Pattern.compile(
          "(\\d{1,7}) *(s|secs?|seconds?|mins?|minutes?|h|hours?|d|days?|w|weeks?)( ago)?");
  private static final Pattern DAY = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

  private Moments() {}

  /** A day stands for its first moment. */
  public static final class Start implements ITypeConverter<Instant> {
    @Override
    public Instant convert(String text) {
      return parse(text, 0);
    }
  }

  /** A day stands for its end. */
  public static final class End implements ITypeConverter<Instant> {
    @Override
    public Instant convert(String text) {
      return parse(text, 1);
    }
  }

  private static Instant parse(String typed, int daysAdded) {
    String text = typed.trim().toLowerCase(Locale.ROOT);
    Matcher age = AGE.matcher(text);
    // A bare "m" is refused: it may mean months, and expiry must not take minutes for them.
    if (age.matches()) {
      return Instant.now().minus(unit(age.group(2)).multipliedBy(Long.parseLong(age.group(1))));
    }
    try {
      if (DAY.matcher(text).matches()) {
        return LocalDate.parse(text).plusDays(daysAdded).atStartOfDay().toInstant(ZoneOffset.UTC);
      }
      return timeOf(text.replace(' ', 't').toUpperCase(Locale.ROOT));
    } catch (DateTimeException e) {
      throw new TypeConversionException(
          "'"
              + typed
              + "' is not an age (30min, 12h, 7d, 2w), a day (2026-01-31)"
              + " or a time (2026-01-31T18:00Z)");
    }
  }

  private static Instant timeOf(String text) {
    TemporalAccessor time =
        DateTimeFormatter.ISO_DATE_TIME.parseBest(text, OffsetDateTime::from, LocalDateTime::from);
    return time instanceof OffsetDateTime
        ? ((OffsetDateTime) time).toInstant()
        : ((LocalDateTime) time).toInstant(ZoneOffset.UTC);
  }

  private static Duration unit(String name) {
    switch (name.charAt(0)) {
      case 's':
        return Duration.ofSeconds(1);
      case 'm':
        return Duration.ofMinutes(1);
      case 'h':
        return Duration.ofHours(1);
      case 'd':
        return Duration.ofDays(1);
      default:
        return Duration.ofDays(7);
    }
  }
}
