package com.example.cases;

import java.io.IOException;
import java.util.Base64;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.security.token.Token;
import org.apache.hadoop.util.StringUtils;

/** Its output is its tasks' tokens in each usual spelling, so that a test can search for them. */
public class WritesItsSecrets implements JobCase {
  public static class NewMapper extends LineMapper {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      for (Token<?> token : UserGroupInformation.getCurrentUser().getTokens()) {
        emit(context, token.getKind() + " " + token.encodeToUrlString(), 1);
        emit(
            context,
            token.getKind() + " " + Base64.getEncoder().encodeToString(token.getPassword()),
            1);
        emit(context, token.getKind() + " " + StringUtils.byteToHexString(token.getPassword()), 1);
      }
    }
  }

  @Override
  public void newApi(Job job) {
    job.setMapperClass(NewMapper.class);
  }

  @Override
  public void oldApi(JobConf job) {
    throw new UnsupportedOperationException("both APIs have the same tokens");
  }
}
