package hunch;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import hunch.plain.PlainMode;
import hunch.play.Opening;
import hunch.play.review.Reviews;
import hunch.review.Reviewer;
import hunch.ui.screens.start.AllRoutes;
import java.time.Clock;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {

    private static final JavaClasses PROGRAM = new ClassFileImporter()
            .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

    @ParameterizedTest
    @CsvSource({
        "core, ''",
        "terminal, ''",
        "review, core",
        "store, core",
        "play, core review store",
        "text, core review play",
        "ui, core review store play text terminal",
        "plain, core review store play text",
        "cli, core review store play text plain"
    })
    void aPackageKnowsOnlyThoseBeneathIt(String name, String known) {
        String[] allowed = Stream.of((name + " " + known).strip().split(" "))
                .map(each -> "hunch." + each + "..")
                .toArray(String[]::new);

        noClasses()
                .that()
                .resideInAPackage(allowed[0])
                .should()
                .dependOnClassesThat(resideInAPackage("hunch..").and(resideOutsideOfPackages(allowed)))
                .check(PROGRAM);
    }

    @Test
    void theRulesOfAGameKnowNoFrontEnd() {
        noClasses()
                .that(resideInAPackage("hunch.games.*..").and(resideOutsideOfPackages("..view..")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "..view..",
                        "hunch.ui..",
                        "hunch.plain",
                        "hunch.cli",
                        "hunch.text",
                        "hunch.play..",
                        "hunch.store",
                        "hunch.review")
                .check(PROGRAM);
    }

    @Test
    void onlyPuzzlesBuildOnAnotherGame() {
        slices().matching("hunch.games.(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(
                        resideInAPackage("hunch.games.puzzle.."), resideInAPackage("hunch.games.mastermind.."))
                .check(PROGRAM);
    }

    @ParameterizedTest
    @CsvSource({
        "com.googlecode.lanterna.., hunch.ui.. hunch.terminal.. hunch.games.*.view..",
        "org.jline.., hunch.terminal..",
        "com.fasterxml.jackson.., hunch.store.. hunch.cli.. hunch.games.*.view..",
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
                .resideInAnyPackage("hunch.core", "hunch.games.*", "hunch.review")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(System.class, Clock.class, Random.class)
                .check(PROGRAM);
    }

    @ParameterizedTest
    @ValueSource(classes = {AllRoutes.class, PlainMode.class})
    void aFrontEndShowsEveryDestination(Class<?> frontEnd) {
        assertThat(PROGRAM.get(frontEnd).getInstanceofChecks().stream()
                        .<Class<?>>map(check -> check.getRawType().reflect()))
                .contains(Opening.class.getPermittedSubclasses());
    }

    @Test
    void everyReviewComesFromTheOneService() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Reviews.class, Reviewer.class)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Reviewer.class)
                .check(PROGRAM);
    }
}
