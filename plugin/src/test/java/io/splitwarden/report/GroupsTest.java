package io.splitwarden.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class GroupsTest {
  @Test
  void namesPastTenThousandAreSummedAndTwoHundredAreListed() {
    Groups<Figures> users = new Groups<>(Figures::new);
    for (int user = 0; user < 10_050; user++) {
      users.get("user" + user).jobs++;
    }
    users.get("user7").jobs++;

    List<Figures> listed = users.top(Comparator.comparingLong(figures -> figures.jobs));

    assertThat(listed)
        .hasSize(200)
        .extracting(figures -> figures.name + " " + figures.jobs)
        .startsWith("(others) 50", "user7 2");
  }
}
