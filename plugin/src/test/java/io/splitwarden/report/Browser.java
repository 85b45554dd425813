package io.splitwarden.report;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Headless Chromium, driven through the {@code chromedriver} on the PATH. */
final class Browser implements AutoCloseable {
  private final HttpClient http = HttpClient.newHttpClient();
  private final Process driver;
  private String address;

  Browser() throws IOException, InterruptedException {
    driver = new ProcessBuilder("chromedriver", "--port=0").redirectErrorStream(true).start();
    address = "http://127.0.0.1:" + portOf(driver.inputReader()) + "/session";
    List<String> flags =
        new ArrayList<>(
            List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-sync",
                "--disable-background-networking",
                "--disable-component-update"));
    if (System.getProperty("user.name").equals("root")) {
      flags.add("--no-sandbox");
    }
    Map<String, Object> wanted =
        Map.of(
            "goog:chromeOptions",
            Map.of("args", flags),
            "goog:loggingPrefs",
            Map.of("browser", "ALL"));
    JsonElement session = post("", Map.of("capabilities", Map.of("alwaysMatch", wanted)));
    address += "/" + session.getAsJsonObject().get("sessionId").getAsString();
  }

  private static String portOf(BufferedReader output) throws IOException {
    for (String line = output.readLine(); line != null; line = output.readLine()) {
      Matcher started = Pattern.compile("successfully on port (\\d+)").matcher(line);
      if (started.find()) {
        return started.group(1);
      }
    }
    throw new IOException("chromedriver did not start");
  }

  void open(Path page) throws IOException, InterruptedException {
    post("/url", Map.of("url", page.toUri().toString()));
  }

  void click(String selector) throws IOException, InterruptedException {
    JsonElement found = post("/element", Map.of("using", "css selector", "value", selector));
    String id = found.getAsJsonObject().asMap().values().iterator().next().getAsString();
    post("/element/" + id + "/click", Map.of());
  }

  /** A property, such as {@code textContent}, of each element that the selector finds. */
  List<String> read(String selector, String property) throws IOException, InterruptedException {
    String script = "return [...document.querySelectorAll(arguments[0])].map(e => e[arguments[1]])";
    return SampleAudit.at(
        post("/execute/sync", Map.of("script", script, "args", List.of(selector, property))), "");
  }

  /** Script errors, and requests that the page's security policy refused. */
  List<String> consoleMessages() throws IOException, InterruptedException {
    return SampleAudit.at(post("/se/log", Map.of("type", "browser")), "message");
  }

  private JsonElement post(String path, Object body) throws IOException, InterruptedException {
    return send(request(path).POST(HttpRequest.BodyPublishers.ofString(new Gson().toJson(body))));
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(URI.create(address + path)).timeout(Duration.ofMinutes(2));
  }

  private JsonElement send(HttpRequest.Builder request) throws IOException, InterruptedException {
    HttpResponse<String> response =
        http.send(request.build(), HttpResponse.BodyHandlers.ofString());
    if (response.statusCode() != 200) {
      throw new IOException(response.body());
    }
    return JsonParser.parseString(response.body()).getAsJsonObject().get("value");
  }

  @Override
  public void close() throws IOException, InterruptedException {
    try {
      send(request("").DELETE());
    } finally {
      driver.destroy();
    }
  }
}
