package io.splitwarden.command;

import io.splitwarden.text.Plain;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A text table. Cells are made harmless for a terminal; whole numbers get separators. */
public final class Table {
  private final List<String[]> rows = new ArrayList<>();
  private final int[] widths;
  private final boolean[] alignedRight;

  /** A heading that starts with {@code >} marks a column that is aligned to the right. */
  public Table(String... headings) {
    widths = new int[headings.length];
    alignedRight = new boolean[headings.length];
    Object[] titles = new Object[headings.length];
    for (int column = 0; column < headings.length; column++) {
      alignedRight[column] = headings[column].startsWith(">");
      titles[column] = headings[column].substring(alignedRight[column] ? 1 : 0);
    }
    row(titles);
  }

  public Table row(Object... cells) {
    String[] texts = Arrays.stream(cells).map(Table::textOf).toArray(String[]::new);
    for (int column = 0; column < texts.length; column++) {
      widths[column] = Math.max(widths[column], texts[column].length());
    }
    rows.add(texts);
    return this;
  }

  /** Prints the rows indented by two spaces, and the headings unless all are empty. */
  public void print(PrintWriter out) {
    for (String[] row : rows) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < row.length; column++) {
        int width = Math.max(1, widths[column]);
        line.append(
            String.format("  %" + (alignedRight[column] ? width : -width) + "s", row[column]));
      }
      int end = line.length();
      while (end > 0 && line.charAt(end - 1) == ' ') {
        end--;
      }
      if (end > 0) {
        out.println(line.substring(0, end));
      }
    }
  }

  private static String textOf(Object cell) {
    return cell instanceof Long || cell instanceof Integer
        ? String.format(Locale.ROOT, "%,d", ((Number) cell).longValue())
        : Plain.line(String.valueOf(cell));
  }
}
