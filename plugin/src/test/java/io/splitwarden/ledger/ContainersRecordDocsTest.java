package io.splitwarden.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ContainersRecordDocsTest {
  private static final Pattern FIELD_ROW = Pattern.compile("(?m)^\\| `([\\w.\\[\\]]+)` \\|");

  @Test
  void thePageListsEveryFieldAndNoOther() throws IOException {
    String page = Files.readString(Path.of("../docs/containers-record.md"));
    Set<String> fields = new TreeSet<>(List.of("recordId", "revision"));
    collect(ContainersRecord.class, "", fields);

    assertThat(FIELD_ROW.matcher(page).results().map(row -> row.group(1)))
        .containsExactlyInAnyOrderElementsOf(fields);
  }

  /** The fields of maps and reduces are the same, and are listed once with no prefix. */
  private static void collect(Class<?> type, String prefix, Set<String> names) {
    for (Field field : type.getFields()) {
      if (Modifier.isStatic(field.getModifiers())) {
        continue;
      }
      String name = prefix + field.getName();
      if (field.getType() == ContainerCounts.class) {
        names.add(name);
        collect(ContainerCounts.class, "", names);
      } else if (isOurs(field.getType())) {
        collect(field.getType(), name + ".", names);
      } else if (field.getType() == List.class && isOurs(elementOf(field))) {
        collect(elementOf(field), name + "[].", names);
      } else {
        names.add(name);
      }
    }
  }

  private static Class<?> elementOf(Field list) {
    return (Class<?>) ((ParameterizedType) list.getGenericType()).getActualTypeArguments()[0];
  }

  private static boolean isOurs(Class<?> type) {
    return type.getName().startsWith("io.splitwarden.");
  }
}
