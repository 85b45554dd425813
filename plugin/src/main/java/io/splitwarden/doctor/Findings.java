package io.splitwarden.doctor;

import java.util.ArrayList;
import java.util.List;

/** The checks of one area. Whatever is not fine has to come with its fix. */
final class Findings {
  final List<Check> checks = new ArrayList<>();
  private final String area;

  Findings(String area) {
    this.area = area;
  }

  void ok(String message) {
    checks.add(new Check(area, Check.OK, message, null));
  }

  void warn(String message, String fix) {
    checks.add(new Check(area, Check.WARN, message, fix));
  }

  void fail(String message, String fix) {
    checks.add(new Check(area, Check.FAIL, message, fix));
  }
}
