package io.splitwarden.report;

import static io.splitwarden.report.SampleAudit.id;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page in a real browser. Needs Debian's chromium and chromium-driver, or their like. */
@Tag("long")
class PageTest {
  private static Browser browser;

  @TempDir Path scratch;

  @BeforeAll
  static void start() throws Exception {
    browser = new Browser();
  }

  @AfterAll
  static void stop() throws Exception {
    browser.close();
  }

  @AfterEach
  void nothingWentWrongOrAskedForTheNetwork() throws Exception {
    assertThat(browser.consoleMessages()).isEmpty();
  }

  @Test
  void showsTheTrendSortsTablesAndOpensAJob() throws Exception {
    open(SampleAudit.ofAWeek(scratch.resolve("audit")));
    assertThat(texts(".tile b")).containsExactly("4", "144", "22.0 s", "996", "8.3 min", "15.0 s");
    assertThat(browser.read("#trend .slot", "title"))
        .hasSize(4)
        .contains("2026-01-02\nSplits: 1,000\nMaps run: 4");

    browser.click("#jobs th:nth-child(6) button");
    assertThat(texts("#jobs td:nth-child(6)")).containsExactly("9,000", "1,000", "100", "40");
    browser.click("#jobs th:nth-child(6) button");
    assertThat(texts("#jobs td:nth-child(1)")).containsExactly(id(1), id(3), id(2), id(4));

    browser.click("#jobs tbody tr:nth-child(3) button");
    assertThat(browser.read("dialog[open] .slot", "title"))
        .containsExactly(
            "4 KiB\nSplits before: 1,000\nMaps after: 0", "1 MiB\nSplits before: 0\nMaps after: 4");
    assertThat(texts("dialog tbody tr:first-child td"))
        .containsExactly("Maps", "4", "4", "4", "4", "0");
    browser.click("dialog > button");
    assertThat(texts("dialog[open]")).isEmpty();
  }

  @Test
  void showsMarkupInNamesAsTextAndListsAReplay() throws Exception {
    String hostile = "</script><img src=x onerror=console.error(1)><!--";
    SampleAudit audit = new SampleAudit(scratch.resolve("audit"));
    for (int job = 1; job <= 12; job++) {
      audit.plan(job, hostile, hostile, 1000).jobName = hostile;
    }
    open(audit, "--policy", "../conf/cap");

    assertThat(texts("#jobs td:nth-child(4)")).hasSize(10).containsOnly(hostile);
    browser.click("#jobs .scroll > button");
    assertThat(texts("#jobs tbody tr")).hasSize(12);
    assertThat(texts("#replay td"))
        .containsExactly("(default)", "merge", "12", "12,000", "2,400", "2,400");
    browser.click("#jobs tbody button");
    assertThat(texts("dialog h2")).containsExactly(hostile);
    assertThat(texts("img")).isEmpty();
  }

  @Test
  void opensWithNoJobs() throws Exception {
    open(SampleAudit.ofAWeek(scratch.resolve("audit")), "--user", "nobody");

    assertThat(texts("header p").get(0)).startsWith("No jobs").endsWith("user nobody");
  }

  private void open(SampleAudit audit, String... options) throws Exception {
    Path page = scratch.resolve("page.html");
    List<Object> all = new ArrayList<>(List.of("--html", page));
    all.addAll(List.of(options));
    assertThat(audit.report(all.toArray()).err()).isEmpty();
    browser.open(page);
  }

  private static List<String> texts(String selector) throws Exception {
    return browser.read(selector, "textContent");
  }
}
