package io.splitwarden.bench.planning;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/** Where the three replicas of made-up splits are. */
enum Layout {
  THOUSAND_HOSTS(1000),
  TWENTY_HOSTS(20),
  NO_HOSTS(0),
  /** Of 1,000 hosts, five wrote half of the splits and so hold their first replica. */
  HOT_HOSTS(1000);

  private static final int REPLICAS = 3;
  private static final int HOT = 5;
  private static final String[] NAMES =
      IntStream.range(0, 1000).mapToObj(Racks::hostName).toArray(String[]::new);

  private final int hosts;

  Layout(int hosts) {
    this.hosts = hosts;
  }

  String[] draw(Random random) {
    String[] replicas = new String[hosts == 0 ? 0 : REPLICAS];
    for (int i = 0; i < replicas.length; ) {
      boolean hot = this == HOT_HOSTS && i == 0 && random.nextBoolean();
      String host = NAMES[random.nextInt(hot ? HOT : hosts)];
      if (!Arrays.asList(replicas).contains(host)) {
        replicas[i++] = host;
      }
    }
    return replicas;
  }
}
