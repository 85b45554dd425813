package com.example.jobs;

import java.io.IOException;

/** A word count's mapper whose first attempt always fails. */
public class FailsAtFirst extends WordCount.Words {
  @Override
  protected void cleanup(Context context) throws IOException {
    if (context.getTaskAttemptID().getId() == 0) {
      throw new IOException("not this time");
    }
  }
}
