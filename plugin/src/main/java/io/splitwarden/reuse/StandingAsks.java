package io.splitwarden.reuse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.yarn.api.records.Container;
import org.apache.hadoop.yarn.api.records.Priority;
import org.apache.hadoop.yarn.api.records.ResourceRequest;

/**
 * Leaves out the map asks that the ResourceManager already has. An ask is an absolute count, and
 * Hadoop sends it again after each assignment. If the ResourceManager has granted a container in
 * the meantime, the repeat asks for one more than the cap.
 */
final class StandingAsks {
  /** The last count sent, less the grants received since. */
  private final Map<Priority, Integer> standing = new HashMap<>();

  List<ResourceRequest> withoutRepeats(List<ResourceRequest> asks) {
    List<ResourceRequest> news = new ArrayList<>();
    for (ResourceRequest ask : asks) {
      if (!isMapTotal(ask) || isNews(ask)) {
        news.add(ask);
      }
    }
    return news;
  }

  void granted(List<Container> containers) {
    for (Container container : containers) {
      standing.computeIfPresent(container.getPriority(), (priority, count) -> count - 1);
    }
  }

  /** For when the ResourceManager's count is in doubt: every ask is sent again. */
  void forget() {
    standing.clear();
  }

  private boolean isNews(ResourceRequest ask) {
    Integer before = standing.put(ask.getPriority(), ask.getNumContainers());
    return before == null || before != ask.getNumContainers() || before == 0;
  }

  private static boolean isMapTotal(ResourceRequest ask) {
    return ResourceRequest.isAnyLocation(ask.getResourceName())
        && (ask.getPriority().equals(StockAllocator.MAP)
            || ask.getPriority().equals(StockAllocator.RETRY));
  }
}
