package io.splitwarden.cli;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** A command line that was run in this JVM. */
public record Invocation(int status, String out, String err) {
  public static Invocation of(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Arrays.stream(args).map(Object::toString).toArray(String[]::new);
    int status = Main.run(new PrintWriter(out), new PrintWriter(err), words);
    return new Invocation(status, out.toString(), err.toString());
  }

  public JsonObject json() {
    if (out.isEmpty()) {
      throw new AssertionError("nothing was printed, and the error is: " + err);
    }
    return JsonParser.parseString(out).getAsJsonObject();
  }
}
