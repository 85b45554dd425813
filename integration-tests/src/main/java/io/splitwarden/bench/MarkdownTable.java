package io.splitwarden.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Formatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A titled table of results, ready to paste into a page. */
public final class MarkdownTable {
  private final List<String> lines = new ArrayList<>();

  public MarkdownTable(String title, String... headings) {
    lines.add("### " + title);
    lines.add("");
    row((Object[]) headings);
    lines.add("|---".repeat(headings.length) + "|");
  }

  /** Whole numbers get separators, and fractions two decimals. */
  public MarkdownTable row(Object... cells) {
    lines.add(
        Arrays.stream(cells)
            .map(MarkdownTable::text)
            .collect(Collectors.joining(" | ", "| ", " |")));
    return this;
  }

  public void print() {
    System.out.println(String.join("\n", lines) + "\n");
  }

  public static String format(String pattern, Object... values) {
    return new Formatter(Locale.ROOT).format(pattern, values).toString();
  }

  private static String text(Object cell) {
    if (cell instanceof Long || cell instanceof Integer) {
      return format("%,d", cell);
    }
    return cell instanceof Double ? format("%,.2f", cell) : cell.toString();
  }
}
