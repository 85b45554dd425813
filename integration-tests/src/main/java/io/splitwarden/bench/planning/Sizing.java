package io.splitwarden.bench.planning;

import java.util.Random;

/** How the lengths of made-up splits are distributed. */
enum Sizing {
  /** 1 to 8 KiB. */
  TINY,
  /** A median of 1 MiB, with a long tail that ends at a block of 128 MiB. */
  LOG_NORMAL,
  /** Nine tiny splits to each full block. */
  BIMODAL;

  private static final long BLOCK = 128L << 20;

  long draw(Random random) {
    return switch (this) {
      case TINY -> random.nextInt(1024, 8192);
      case LOG_NORMAL ->
          Math.min(BLOCK, 1 + (long) ((1 << 20) * Math.exp(2 * random.nextGaussian())));
      case BIMODAL -> random.nextInt(10) == 0 ? BLOCK : TINY.draw(random);
    };
  }
}
