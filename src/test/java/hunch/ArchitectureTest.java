package hunch;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.time.Clock;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses PROGRAM = new ClassFileImporter()
            .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

    @ParameterizedTest
    @CsvSource({
        "core, ''",
        "games.guess, core",
        "games.mastermind, core",
        "games.dice, core",
        "review, core",
        "store, core",
        "play, core store review",
        "text, core store review play",
        "plain, core store review play text games terminal",
        "ui, core review play text terminal"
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
        "com.googlecode.lanterna.., hunch.ui.. hunch.terminal.. hunch.games.*.view..",
        "org.jline.., hunch.terminal..",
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
                .resideInAnyPackage(
                        "hunch.core", "hunch.games.guess", "hunch.games.mastermind", "hunch.games.dice", "hunch.review")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(System.class, Clock.class, Random.class)
                .check(PROGRAM);
    }
}
