package io.splitwarden.merge;

import java.util.Arrays;
import org.apache.hadoop.util.IndexedSortable;
import org.apache.hadoop.util.IndexedSorter;
import org.apache.hadoop.util.Progressable;
import org.apache.hadoop.util.QuickSort;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Sorts a spill whose keys repeat by comparing each distinct key, not each record. A merged map's
 * spills are far larger than its members' would have been, and sorting them is most of its work.
 * The order is the job's comparator's, and any other spill is left to Hadoop's own sort.
 */
public final class GroupingSort implements IndexedSorter {
  private static final Logger LOG = LoggerFactory.getLogger(GroupingSort.class);

  /** The job's heap was sized for Hadoop's sort, which needs none. */
  private static final double HEAP_SHARE = 1.0 / 32;

  private final long spareBytes;

  public GroupingSort() {
    this((long) (Runtime.getRuntime().maxMemory() * HEAP_SHARE));
  }

  GroupingSort(long spareBytes) {
    this.spareBytes = spareBytes;
  }

  @Override
  public void sort(IndexedSortable records, int from, int to) {
    sort(records, from, to, null);
  }

  @Override
  public void sort(IndexedSortable records, int from, int to, @Nullable Progressable progress) {
    KeyGroups groups = group(records, from, to);
    if (groups == null) {
      new QuickSort().sort(records, from, to, progress);
      return;
    }
    int[] places = groups.places(sortedGroups(records, groups, progress));
    for (int record = 0; record < places.length; record++) {
      for (int place = places[record]; place != record; place = places[record]) {
        records.swap(from + record, from + place);
        places[record] = places[place];
        places[place] = place;
      }
    }
  }

  private @Nullable KeyGroups group(IndexedSortable records, int from, int to) {
    try {
      return KeyGroups.within(spareBytes, new SortBuffer(records), from, to);
    } catch (ReflectiveOperationException | IllegalArgumentException | ClassCastException e) {
      LOG.warn("Splitwarden does not know this sort buffer, and uses Hadoop's own sort", e);
      return null;
    }
  }

  private static int[] sortedGroups(
      IndexedSortable records, KeyGroups groups, @Nullable Progressable progress) {
    int[] order = new int[groups.count()];
    Arrays.setAll(order, group -> group);
    IndexedSortable byKey =
        new IndexedSortable() {
          @Override
          public int compare(int i, int j) {
            return records.compare(groups.firstRecord(order[i]), groups.firstRecord(order[j]));
          }

          @Override
          public void swap(int i, int j) {
            int group = order[i];
            order[i] = order[j];
            order[j] = group;
          }
        };
    new QuickSort().sort(byKey, 0, order.length, progress);
    return order;
  }
}
