package io.splitwarden.site;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;

class HandoverTest {
  private final Configuration conf = new Configuration(false);
  private final Handover handover = new Handover();

  @Test
  void undoRestoresRawValuesAndTheirSources() {
    conf.set("dir", "/d");
    conf.set("options", "-Dx=${dir}", "mapred-default.xml");
    handover.edits.append(conf, "options", " ", "-ours");
    handover.edits.set(conf, "added", 1);
    conf.set(Handover.KEY, handover.encode());
    assertThat(conf.get("options")).isEqualTo("-Dx=/d -ours");

    Handover.readAny(conf).orElseThrow().undo(conf);

    assertThat(conf.getRaw("options")).isEqualTo("-Dx=${dir}");
    assertThat(Edits.setByAnyone(conf, "options")).isFalse();
    assertThat(conf.size()).isEqualTo(2);
  }

  @Test
  void undoKeepsWhatADriverHasSetSince() {
    handover.edits.set(conf, "mapper", "Merged");
    conf.set("mapper", "NextJobsMapper");
    handover.undo(conf);
    assertThat(conf.get("mapper")).isEqualTo("NextJobsMapper");
  }

  @Test
  void holdsOnlyForItsOwnJobAndRelease() {
    handover.jobId = "job_1_0001";
    conf.set(Handover.KEY, handover.encode());
    assertThat(Handover.read(conf, "job_1_0001")).isPresent();
    assertThat(Handover.read(conf, "job_1_0002")).isEmpty();
    handover.version++;
    conf.set(Handover.KEY, handover.encode());
    assertThat(Handover.read(conf, "job_1_0001")).isEmpty();
  }
}
