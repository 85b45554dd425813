package io.splitwarden.policy;

import java.util.function.Predicate;

/** Compiles globs, so that the policy can use Hadoop's syntax without Hadoop's types. */
@FunctionalInterface
public interface GlobSyntax {
  /** Throws an unchecked exception that names the fault if the glob is malformed. */
  Predicate<String> compile(String glob);
}
