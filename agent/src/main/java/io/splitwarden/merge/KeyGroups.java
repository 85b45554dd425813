package io.splitwarden.merge;

import org.jspecify.annotations.Nullable;

/** The records of a spill, grouped by a hash table of their serialized keys. */
final class KeyGroups {
  /** Two table slots, a first record, a size and a rank. */
  private static final int BYTES_PER_GROUP = 5 * Integer.BYTES;

  /** Keys that collide this often are better served by a sort. */
  private static final int LONGEST_PROBE = 200;

  private final int[] groupOfRecord;
  private final int[] firstRecords;
  private final int[] sizes;
  private int count;

  private KeyGroups(int records, int mostGroups) {
    groupOfRecord = new int[records];
    firstRecords = new int[mostGroups];
    sizes = new int[mostGroups];
  }

  /** Null if too few keys repeat for grouping to pay, or if it would need more memory. */
  static @Nullable KeyGroups within(long bytes, SortBuffer buffer, int from, int to) {
    int records = to - from;
    long affordable = (bytes - (long) records * Integer.BYTES) / BYTES_PER_GROUP;
    int mostGroups = (int) Math.min(records / 2, affordable);
    if (mostGroups < 1) {
      return null;
    }
    KeyGroups groups = new KeyGroups(records, mostGroups);
    return groups.fill(buffer, from) ? groups : null;
  }

  private boolean fill(SortBuffer buffer, int from) {
    // A slot holds its group's number plus one.
    int[] table = new int[2 * sizes.length];
    for (int record = 0; record < groupOfRecord.length; record++) {
      int slot = (int) ((Integer.toUnsignedLong(buffer.hash(from + record)) * table.length) >>> 32);
      for (int probes = 0;
          table[slot] != 0 && !buffer.sameKey(from + record, firstRecords[table[slot] - 1]);
          slot = (slot + 1) % table.length) {
        if (++probes > LONGEST_PROBE) {
          return false;
        }
      }
      if (table[slot] == 0) {
        if (count == sizes.length) {
          return false;
        }
        firstRecords[count] = from + record;
        table[slot] = ++count;
      }
      groupOfRecord[record] = table[slot] - 1;
      sizes[table[slot] - 1]++;
    }
    return true;
  }

  int count() {
    return count;
  }

  int firstRecord(int group) {
    return firstRecords[group];
  }

  /** Where each record belongs when the groups stand in this order. It uses the groups up. */
  int[] places(int[] order) {
    int[] nextPlace = sizes;
    int start = 0;
    for (int group : order) {
      int size = sizes[group];
      nextPlace[group] = start;
      start += size;
    }
    int[] places = groupOfRecord;
    for (int record = 0; record < places.length; record++) {
      places[record] = nextPlace[groupOfRecord[record]]++;
    }
    return places;
  }
}
