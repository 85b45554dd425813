package io.splitwarden.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.io.IOUtils;

/** One self-contained page. Its script builds it from the report's JSON, as text nodes only. */
final class HtmlReport {
  private HtmlReport() {}

  static void write(Report report, Path file) throws IOException {
    // Gson escapes < and >, so no job name can end the script element. The data goes in last.
    String page =
        resource("page.html")
            .replace("/*STYLE*/", resource("page.css"))
            .replace("/*SCRIPT*/", resource("widgets.js") + resource("page.js"))
            .replace("/*DATA*/", new Gson().toJson(report));
    Files.write(file, page.getBytes(UTF_8));
  }

  private static String resource(String name) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (InputStream in = HtmlReport.class.getResourceAsStream(name)) {
      IOUtils.copyBytes(in, bytes, 8192);
    }
    return new String(bytes.toByteArray(), UTF_8);
  }
}
