package hunch;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.time.Clock;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final String FRONT_ENDS = "core review play text ui plain cli";

    private static final JavaClasses PROGRAM = new ClassFileImporter()
            .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

    /**
     * Each package, with those beneath it, and all else of the program that it may know. The first that fits counts.
     */
    private static final List<Layer> LAYERS = List.of(
            new Layer("core", ""),
            new Layer("review", "core"),
            new Layer("store", "core"),
            new Layer("play", "core review store"),
            new Layer("text", "core review play"),
            new Layer("terminal", ""),
            new Layer("ui.screens", "core review play text terminal ui"),
            new Layer("ui", "core play text terminal"),
            new Layer("plain", "core review play text"),
            new Layer("cli", "core review play text plain"),
            new Layer("games.guess.view", FRONT_ENDS + " games.guess"),
            new Layer("games.dice.view", FRONT_ENDS + " games.dice"),
            new Layer("games.mastermind.view", FRONT_ENDS + " games.mastermind"),
            new Layer("games.puzzle.view", FRONT_ENDS + " games.puzzle games.mastermind"),
            new Layer("games.guess", "core"),
            new Layer("games.dice", "core"),
            new Layer("games.mastermind", "core"),
            new Layer("games.puzzle", "core games.mastermind"),
            new Layer("games", "core ui plain cli"));

    private record Layer(String name, String known) {
        boolean holds(String hunchPackage) {
            return isWithin(hunchPackage, name);
        }

        /** No front end may be reached through the rules that it belongs to. */
        boolean knows(String hunchPackage) {
            boolean rulesReachForView = (hunchPackage + ".").contains(".view.") && !name.endsWith(".view");
            boolean gameContract = hunchPackage.equals("hunch.games") && name.endsWith(".view");
            return gameContract
                    || (!rulesReachForView
                            && Stream.of((name + " " + known).strip().split(" "))
                                    .anyMatch(other -> isWithin(hunchPackage, other)));
        }

        private static boolean isWithin(String hunchPackage, String name) {
            return (hunchPackage + ".").startsWith("hunch." + name + ".");
        }
    }

    @Test
    void everyPackageKnowsOnlyThoseBeneathIt() {
        for (JavaClass type : PROGRAM) {
            if (!type.getPackageName().equals("hunch")) {
                Layer layer = LAYERS.stream()
                        .filter(each -> each.holds(type.getPackageName()))
                        .findFirst()
                        .orElseThrow(() -> new AssertionError(type.getPackageName() + " is in no layer"));
                assertThat(type.getDirectDependenciesFromSelf().stream()
                                .map(use -> use.getTargetClass().getBaseComponentType()))
                        .as(type.getName())
                        .filteredOn(used ->
                                used.getPackageName().startsWith("hunch") && !layer.knows(used.getPackageName()))
                        .isEmpty();
            }
        }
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
                .resideInAnyPackage("hunch.core", "hunch.games.*", "hunch.review")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(System.class, Clock.class, Random.class)
                .check(PROGRAM);
    }
}
