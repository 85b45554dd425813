package io.splitwarden.rebalance;

import io.splitwarden.ladder.Situation;
import io.splitwarden.ladder.Sizing;
import io.splitwarden.policy.Settings;

/** Which splits count as oversized, and how large their pieces are. */
public final class PieceSize {
  /** Cutting anything smaller saves less time than another container takes to start. */
  private static final long SMALLEST_OVERSIZED = 16 << 20;

  /** A split this large holds a job up, even among equals. */
  private static final long ALWAYS_OVERSIZED = 512 << 20;

  private static final long SMALLEST_PIECE = 1 << 20;

  /** Small pieces let the planner even the maps out when it merges them again. */
  private static final int PIECES_PER_MERGED_MAP = 8;

  private final long oversizedAbove;
  private final long pieceBytes;
  private final long leastBytes;
  private final int maps;

  PieceSize(long oversizedAbove, long pieceBytes) {
    this(oversizedAbove, pieceBytes, 1, 1);
  }

  private PieceSize(long oversizedAbove, long pieceBytes, long leastBytes, int maps) {
    this.maps = maps;
    this.oversizedAbove = oversizedAbove;
    this.pieceBytes = pieceBytes;
    this.leastBytes = leastBytes;
  }

  /**
   * An explicit target is obeyed. Otherwise a split is oversized if it would outlast a full wave of
   * the queue's slots and stands out from the others, so that an even plan stays as it is.
   */
  public static PieceSize of(Settings settings, Situation job, long medianBytes, boolean merges) {
    if (settings.targetBytes().isPresent()) {
      long target = settings.targetBytes().getAsLong();
      return new PieceSize((long) (1.1 * target), target);
    }
    long fair = Sizing.fairBytes(settings, job);
    long standsOut = (long) Math.min((double) ALWAYS_OVERSIZED, 2.0 * medianBytes);
    long oversized = Math.max(Math.max(SMALLEST_OVERSIZED, standsOut), (long) (1.1 * fair));
    long piece = merges ? fair / PIECES_PER_MERGED_MAP : fair;
    return new PieceSize(
        oversized, Math.max(SMALLEST_PIECE, piece), 1, merges ? Sizing.slots(settings, job) : 1);
  }

  /** How many equal pieces a split of this length becomes; one if it is left whole. */
  public long pieces(long length) {
    if (length <= oversizedAbove) {
      return 1;
    }
    long pieces = (length - 1) / pieceBytes + 1;
    // With a map short of one piece, all the small files would be packed into that map.
    long evenly = pieces > maps ? pieces / maps * maps : pieces;
    return Math.max(1, Math.min(evenly, length / leastBytes));
  }

  PieceSize atLeast(long bytes) {
    return new PieceSize(oversizedAbove, pieceBytes, bytes, maps);
  }

  PieceSize larger() {
    return new PieceSize(oversizedAbove, (long) (pieceBytes * 1.1 + 1), leastBytes, maps);
  }
}
