package hunch;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import hunch.plain.start.PlainMode;
import hunch.play.Destination;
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
        "base, ''",
        "coach, ''",
        "core, coach",
        "terminal, ''",
        "review, coach core",
        "store, coach core",
        "play, coach core review store",
        "text, coach core review play",
        "ui, coach core review store play text terminal",
        "plain, coach core review store play text",
        "cli, coach core review store play text plain"
    })
    void aPackageKnowsOnlyThoseBeneathIt(String name, String known) {
        String[] allowed = Stream.of(("base " + name + " " + known).strip().split(" "))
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
                        "hunch.plain..",
                        "hunch.cli",
                        "hunch.text..",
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
                .resideInAnyPackage("hunch.base", "hunch.coach", "hunch.core", "hunch.games.*", "hunch.review")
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
                .contains(Destination.class.getPermittedSubclasses());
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

    @ParameterizedTest
    @ValueSource(strings = {"hunch.play", "hunch.text", "hunch.plain", "hunch.ui.screens"})
    void aFeatureHasTheSameFolderNameInEveryLayer(String layer) {
        assertThat(PROGRAM.getPackage(layer).getSubpackages())
                .extracting(JavaPackage::getRelativeName)
                .isSubsetOf(
                        "round",
                        "today",
                        "learn",
                        "friends",
                        "progress",
                        "review",
                        "settings",
                        "codes",
                        "menu",
                        "start");
    }
}
