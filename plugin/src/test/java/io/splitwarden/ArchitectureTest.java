package io.splitwarden;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the packages of both modules to the way that data flows. */
class ArchitectureTest {
  private static final List<String> STEPS =
      List.of("splits", "proof", "merge", "audit", "ledger", "report", "cli");

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("io.splitwarden");

  private static String[] packages(List<String> names) {
    return names.stream().map(name -> "io.splitwarden." + name + "..").toArray(String[]::new);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("io.splitwarden.(*)..").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void noStepKnowsALaterOne() {
    for (int step = 1; step < STEPS.size(); step++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(STEPS.subList(0, step)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(STEPS.subList(step, step + 1)))
          .check(PRODUCT);
    }
  }

  @Test
  void theLogicAndTheHookMachineryUseNoHadoopType() {
    noClasses()
        .that()
        .resideInAnyPackage(
            packages(List.of("agent", "hook", "policy", "ladder", "planner", "ledger")))
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.apache.hadoop..")
        .check(PRODUCT);
  }

  @Test
  void byteBuddyStaysInTheHookPackages() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..hook..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("net.bytebuddy..")
        .check(PRODUCT);
  }

  @Test
  void usesOnlyWhatEveryHadoopProvidesOrTheJarBundles() {
    classes()
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "",
            "java..",
            "javax..",
            "io.splitwarden..",
            "org.apache.hadoop..",
            "org.slf4j..",
            "org.apache.log4j..",
            "org.jspecify..",
            "com.google.auto.value..",
            "com.google.gson..",
            "net.bytebuddy..",
            "org.objectweb.asm..",
            "picocli..")
        .check(PRODUCT);
  }
}
