package hunch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchService;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The class archive that the launcher keeps in the cache folder. */
@DisabledOnOs(OS.WINDOWS)
class ClassArchiveIT extends WithTheArchive {
    @Test
    void theClassArchiveIsMadeOnceUsedSilentlyAndMadeAgainWhenAJarChanges() throws Exception {
        Path launcher = unpack("games");
        Path cache = Files.createDirectories(scratch.resolve("cache/hunch"));
        environment.put("XDG_CACHE_HOME", cache.getParent().toString());
        Result version = new Result(0, top.replace("hunch-", "Hunch ") + "\n", "");

        Process twin = start(launcher.toString(), "--version");
        assertThat(run(launcher.toString(), "--version")).isEqualTo(version);
        assertThat(finish(twin, "")).isEqualTo(version);
        Path entry = awaitEntry(cache, cache);
        assertThat(scratch.resolve("home")).isEmptyDirectory();

        environment.put("HUNCH_JAVA_OPTS", "-Xshare:on -XX:+PrintSharedArchiveAndExit");
        String archived = run(launcher.toString()).out();
        // These fail when the rehearsal's keys no longer reach the screens.
        assertThat(List.of(
                        "hunch.Main",
                        "org.jline.terminal.impl.jni",
                        "MultiWindowTextGUI",
                        "ReviewScreen",
                        "ObjectMapper"))
                .filteredOn(name -> !archived.contains(name))
                .isEmpty();
        // JDK 25 leaves lambdas out of that listing, so a throw of dice has to show where they come from.
        environment.put("HUNCH_JAVA_OPTS", "-Xlog:class+load");
        assertThat(run(launcher.toString(), "dice", "--dice", "3")
                        .out()
                        .lines()
                        .filter(line -> line.matches(".* hunch\\..*\\$\\$Lambda.*")))
                .anyMatch(line -> line.endsWith("source: shared objects file (top)"));
        environment.remove("HUNCH_JAVA_OPTS");

        truncateUnnoticed(entry.resolve("classes.jsa"));
        assertThat(run(launcher.toString(), "--version")).isEqualTo(version);

        Files.setLastModifiedTime(launcher.resolveSibling("../lib/hunch.jar"), FileTime.fromMillis(0));
        assertThat(run(launcher.toString(), "--version")).isEqualTo(version);
        Path renewed = awaitEntry(cache, entry);
        assertThat(matching(cache, "*-*")).containsExactly(renewed);
        assertThat(renewed.resolve("classes.jsa")).isNotEmptyFile();
        // JUnit warns of a link that leads out of its temporary folder.
        Files.delete(renewed.resolve("java"));
        Files.delete(renewed.resolve("jdk"));
    }

    /** JLine has no native library for an unknown processor, so there the attempt fails, and an empty file says so. */
    @ParameterizedTest
    @CsvSource({"-Djava.io.tmpdir=/dev/null/tmp, true", "-Dos.arch=unknown, false"})
    void theClassArchiveIsTriedOnceOnAnAwkwardSystem(String option, boolean made) throws Exception {
        Path cache = Files.createDirectories(scratch.resolve("cache/hunch"));
        environment.put("XDG_CACHE_HOME", cache.getParent().toString());
        environment.put("JAVA_TOOL_OPTIONS", option);

        run(unpack("games").toString(), "--version");
        Path entry = awaitEntry(cache, cache);

        assertThat(Files.size(entry.resolve("classes.jsa")) > 0).isEqualTo(made);
        // JUnit warns of a link that leads out of its temporary folder.
        Files.delete(entry.resolve("java"));
        Files.delete(entry.resolve("jdk"));
    }

    /** Keeps the date, so that the launcher hands the damaged file to the JVM. */
    private static void truncateUnnoticed(Path file) throws IOException {
        Path stamp = file.resolveSibling(file.getFileName() + ".stamp");
        byte[] whole = Files.readAllBytes(file);
        Files.delete(file);
        Files.write(file, Arrays.copyOf(whole, whole.length / 2));
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        Files.setLastModifiedTime(stamp, FileTime.fromMillis(0));
    }

    private static Path awaitEntry(Path cache, Path otherThan) throws IOException, InterruptedException {
        try (WatchService watch = FileSystems.getDefault().newWatchService()) {
            var key = cache.register(watch, StandardWatchEventKinds.ENTRY_CREATE);
            while (true) {
                for (Path entry : matching(cache, "*-*")) {
                    if (!entry.equals(otherThan)) {
                        return entry;
                    }
                }
                watch.take().pollEvents();
                key.reset();
            }
        }
    }
}
