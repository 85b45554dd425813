package io.splitwarden.reuse;

import java.util.ArrayList;
import java.util.List;

/** Keeps what a container's life reports. */
final class RecordingListener implements ReuseListener {
  final List<String> handedOver = new ArrayList<>();
  final List<String> endings = new ArrayList<>();
  final List<String> replacements = new ArrayList<>();
  final List<String> reruns = new ArrayList<>();

  @Override
  public void taskHandedOver(String containerId, String attemptId) {
    handedOver.add(attemptId);
  }

  @Override
  public void containerRetired(String containerId, String reason) {
    endings.add("retired: " + reason);
  }

  @Override
  public void containerLost(String containerId, String reason) {
    endings.add("lost: " + reason);
  }

  @Override
  public void jvmReplaced(String containerId, String reason) {
    replacements.add(reason);
  }

  @Override
  public void taskRerun(String attemptId, String reason) {
    reruns.add(attemptId);
  }
}
