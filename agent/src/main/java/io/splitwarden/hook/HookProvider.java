package io.splitwarden.hook;

import java.util.List;

/** A service that names hooks for the MRAppMaster's JVM. */
public interface HookProvider {
  /** Runs while a class is being loaded, so it must not touch any class that is hooked. */
  List<Hook> hooks();
}
