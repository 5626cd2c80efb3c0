package hunch;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Clock;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses PROGRAM = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("hunch");

    @ParameterizedTest
    @CsvSource({
        "core, ''",
        "guess, core",
        "mastermind, core",
        "dice, core",
        "review, core",
        "store, core",
        "play, core store",
        "stats, core store review",
        "text, core store review play stats",
        "plain, core store review play stats text guess mastermind dice",
        "tui, core store review play stats text guess mastermind dice"
    })
    void aPackageKnowsOnlyThoseBeneathIt(String name, String known) {
        Stream<String> own =
                Arrays.stream((name + " " + known).strip().split(" ")).map(part -> "hunch." + part + "..");
        Stream<String> outside = Stream.of("java..", "org..", "com..");
        classes()
                .that()
                .resideInAPackage("hunch." + name + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(Stream.concat(own, outside).toArray(String[]::new))
                .check(PROGRAM);
    }

    @ParameterizedTest
    @CsvSource({
        "com.googlecode.lanterna.., hunch.tui..",
        "org.jline.., hunch.tui.terminal..",
        "com.fasterxml.jackson.., hunch.store.. hunch.cli..",
        "picocli.., hunch.cli.."
    })
    void aLibraryStaysInItsPackages(String library, String packages) {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages.split(" "))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(PROGRAM);
    }

    @Test
    void noPackagesImportEachOther() {
        slices().matching("hunch.(**)").should().beFreeOfCycles().check(PROGRAM);
    }

    @Test
    void onlyMainReadsTheEnvironment() {
        noClasses()
                .that()
                .doNotHaveFullyQualifiedName("hunch.Main")
                .should()
                .callMethod(System.class, "getenv")
                .orShould()
                .callMethod(System.class, "getenv", String.class)
                .orShould()
                .callMethod(System.class, "getProperty", String.class)
                .check(PROGRAM);
    }

    @Test
    void rulesHaveNoClockAndNoFiles() {
        noClasses()
                .that()
                .resideInAnyPackage("hunch.core", "hunch.guess", "hunch.mastermind", "hunch.dice", "hunch.review")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(System.class, Clock.class, Random.class)
                .check(PROGRAM);
    }
}
