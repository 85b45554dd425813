package io.splitwarden.ledger;

import java.util.ArrayList;
import java.util.List;

/** The bytes and run time of the finished maps, in a size that does not grow with the job. */
public final class MapTimes {
  /** Every finished map, in classes that double in size. */
  public List<SizeClass> bySize = new ArrayList<>();

  /** The maps that ran longest, slowest first. */
  public List<TimedMap> slowest = new ArrayList<>();

  /** The maps of at least {@link #fromBytes} and less than twice that. */
  public static final class SizeClass {
    public long fromBytes;
    public long maps;
    public long bytes;
    public long millis;
  }

  /** One map, by its task number. */
  public static final class TimedMap {
    public int task;
    public long bytes;
    public long millis;
  }
}
