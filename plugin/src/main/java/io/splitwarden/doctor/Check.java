package io.splitwarden.doctor;

import org.jspecify.annotations.Nullable;

/** One line of the doctor's findings. Field names are JSON names. */
final class Check {
  static final String OK = "ok";
  static final String WARN = "warn";
  static final String FAIL = "fail";

  final String area;
  final String status;
  final String message;
  final @Nullable String fix;

  Check(String area, String status, String message, @Nullable String fix) {
    this.area = area;
    this.status = status;
    this.message = message;
    this.fix = fix;
  }
}
