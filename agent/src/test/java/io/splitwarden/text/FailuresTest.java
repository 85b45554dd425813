package io.splitwarden.text;

import static org.assertj.core.api.Assertions.assertThat;

import javax.xml.stream.XMLStreamException;
import org.junit.jupiter.api.Test;

class FailuresTest {
  @Test
  void aProgramsOwnXmlIsNotCalledAHadoopFile() {
    Exception failure = new RuntimeException(new XMLStreamException("no close tag\n at [1,11]"));

    assertThat(Failures.describe(failure)).isEqualTo("no close tag at [1,11]");
  }
}
