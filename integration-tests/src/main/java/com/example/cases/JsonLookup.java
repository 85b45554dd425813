package com.example.cases;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Paths;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;

/** Translates words by {@code names.json}, a cache file that it parses with Gson. */
public class JsonLookup implements JobCase {
  private static JsonObject load() throws IOException {
    try (Reader json = Files.newBufferedReader(Paths.get("names.json"))) {
      return new Gson().fromJson(json, JsonObject.class);
    }
  }

  private static String translate(JsonObject names, String line) {
    String word = line.split(" ")[0];
    return names.has(word) ? names.get(word).getAsString() : word;
  }

  public static class NewMapper extends LineMapper {
    private JsonObject names;

    @Override
    protected void setup(Context context) throws IOException {
      names = load();
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      emit(context, translate(names, line.toString()), 1);
    }
  }

  public static class OldMapper extends OldLineMapper {
    private JsonObject names;

    @Override
    protected void map(String line, Reporter reporter) throws IOException {
      if (names == null) {
        names = load();
      }
      emit(translate(names, line), 1);
    }
  }

  @Override
  public void newApi(Job job) {
    job.setMapperClass(NewMapper.class);
  }

  @Override
  public void oldApi(JobConf job) {
    job.setMapperClass(OldMapper.class);
  }
}
