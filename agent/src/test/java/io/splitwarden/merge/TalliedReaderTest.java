package io.splitwarden.merge;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.apache.hadoop.fs.ChecksumException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.counters.GenericCounter;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;
import org.junit.jupiter.api.Test;

class TalliedReaderTest {
  @Test
  @SuppressWarnings("unchecked")
  void whatReadingAheadThrowsWaitsUntilTheMapperAsksForTheRecord() throws Exception {
    IOException damage = new ChecksumException("damaged", 0);
    RecordReader<?, ?> damaged =
        new LineRecordReader() {
          @Override
          public boolean nextKeyValue() throws IOException {
            throw damage;
          }
        };
    MemberTally tally = new MemberTally(new MergedSplit(), new IdleTask());
    try (TalliedReader reader = new TalliedReader((RecordReader<Object, Object>) damaged, tally)) {
      reader.readFirstRecordAhead();

      assertThatThrownBy(reader::nextKeyValue).isSameAs(damage);
    }
  }

  private static final class IdleTask implements OuterTask {
    @Override
    public Counter counter(Enum<?> name) {
      return new GenericCounter();
    }

    @Override
    public void publishProgress() {}

    @Override
    public boolean canOpenAhead(JobConf stock) {
      return true;
    }

    @Override
    public MemberTask memberTask(
        Object split, JobConf conf, TaskAttemptID attempt, MemberTally tally) {
      throw new UnsupportedOperationException();
    }
  }
}
