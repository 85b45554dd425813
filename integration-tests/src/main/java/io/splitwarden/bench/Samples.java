package io.splitwarden.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Repeated measurements of one thing. */
public final class Samples {
  private final List<Double> values = new ArrayList<>();

  public void add(double value) {
    values.add(value);
    Collections.sort(values);
  }

  public int count() {
    return values.size();
  }

  public double median() {
    return (values.get((count() - 1) / 2) + values.get(count() / 2)) / 2;
  }

  /** The least and the greatest, as text. */
  public String range() {
    return MarkdownTable.format("%,.2f to %,.2f", values.get(0), values.get(count() - 1));
  }
}
