package io.splitwarden.ledger;

import com.google.auto.value.AutoValue;

/** The resources of one container. */
@AutoValue
public abstract class ContainerSize {
  public abstract long memoryMb();

  public abstract int vcores();

  public static ContainerSize of(long memoryMb, int vcores) {
    return new AutoValue_ContainerSize(memoryMb, vcores);
  }
}
