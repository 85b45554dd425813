package io.splitwarden.audit;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import io.splitwarden.ladder.Situation;
import io.splitwarden.policy.JobFacts;
import io.splitwarden.policy.JobOptions;
import io.splitwarden.policy.Policy;
import io.splitwarden.site.PolicyFiles;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlanRecordTest {
  @Test
  void aReplaySeesWhatTheLadderSaw() {
    Situation seen =
        Situation.builder()
            .maps(7)
            .bytes(70)
            .mapOnly(true)
            .uber(true)
            .mergeBar(Optional.empty())
            .mergeRefusal(Optional.of("statics"))
            .reuseRefusal(Optional.of("profiled"))
            .slots(OptionalInt.of(3))
            .build();
    PlanRecord record = new PlanRecord();
    record.describe(seen);
    record.before.maps = 7;
    record.before.bytes = 70;

    Gson gson = new Gson();
    assertThat(gson.fromJson(gson.toJson(record), PlanRecord.class).situation()).isEqualTo(seen);
  }

  @Test
  void keepsTwentyInputPathsAndCountsTheRest() {
    List<String> paths = IntStream.range(0, 25).mapToObj(day -> "/logs/" + day).toList();
    JobFacts job = JobFacts.builder("alice", "etl").inputPaths(paths).build();
    Policy policy = PolicyFiles.parse("site.xml", Map.of());

    PlanRecord record = PlanRecord.of(job, policy, policy.defaults(), JobOptions.builder().build());

    assertThat(record.inputPaths).isEqualTo(paths.subList(0, 20));
    assertThat(record.inputPathCount).isEqualTo(25);
  }

  @Test
  void theManualListsEveryField() throws IOException {
    String manual = Files.readString(Path.of("../docs/plan-record.md"));
    for (Class<?> type :
        List.of(
            PlanRecord.class,
            PlanRecord.Finding.class,
            PlanRecord.WouldHave.class,
            PlanShape.class,
            PlanShape.SizeClass.class)) {
      for (Field field : type.getFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          assertThat(manual).contains("`" + field.getName() + "`");
        }
      }
    }
  }
}
