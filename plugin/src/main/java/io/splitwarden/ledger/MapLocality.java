package io.splitwarden.ledger;

import java.util.LinkedHashMap;
import java.util.Map;

/** Where the maps were asked for, and where they ran. */
public final class MapLocality {
  /** First requests that named at least one host. */
  public long askedWithHosts;

  public int hostCount;
  public int rackCount;

  /** First requests by host, for the hosts named most. */
  public Map<String, Integer> hosts = new LinkedHashMap<>();

  /** First requests by rack, for the racks named most. */
  public Map<String, Integer> racks = new LinkedHashMap<>();

  /** This and the next two count every launched attempt. */
  public long nodeLocal;

  public long rackLocal;
  public long offRack;
}
