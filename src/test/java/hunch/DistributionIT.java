package hunch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchService;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Unpacks the built archive and starts it as a player would. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class DistributionIT {
    private static final Path TARGET = Path.of("target").toAbsolutePath();
    private static final int CLASS_VERSION = 7;
    private static final byte JAVA_8 = 52;
    private static final String ADVICE = "Install Java 17 or later";

    private final Map<String, String> environment = new HashMap<>();
    private Path tarball;
    private String top;

    @TempDir
    Path scratch;

    private record Result(int status, String out, String err) {}

    @BeforeEach
    void makeAHome() throws IOException {
        tarball = matching(TARGET, "hunch-*.tar.gz").get(0);
        top = tarball.getFileName().toString().replace(".tar.gz", "");
        environment.put("PATH", System.getenv("PATH"));
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("HOME", Files.createDirectory(scratch.resolve("home")).toString());
        // No folder can be made inside a file, even by root, so nothing is left running in the background.
        environment.put(
                "XDG_CACHE_HOME", Files.createFile(scratch.resolve("no cache")).toString());
    }

    @Test
    void playsFromAReadOnlyPathWithSpacesBehindAChainOfLinks() throws Exception {
        Path launcher = unpack("my games");
        Files.createDirectory(scratch.resolve("bin"));
        Files.createSymbolicLink(scratch.resolve("bin/near"), Path.of("..").resolve(scratch.relativize(launcher)));
        Path far = Files.createSymbolicLink(scratch.resolve("far"), scratch.resolve("bin/near"));
        run("chmod", "-R", "a-w", "my games");

        Result played = finish(
                start(far.toString(), "guess", "--difficulty", "hard", "--seed", Integer.toString(World.NUMBER_30)),
                "10\n20\n30\n");

        run("chmod", "-R", "u+w", "my games");
        assertThat(played.err()).isEmpty();
        assertThat(played.status()).isZero();
        assertThat(scratch.resolve("home/.hunch/history.jsonl")).isNotEmptyFile();
    }

    @Test
    void argumentsAndTheExitStatusPassThroughUnchanged() throws Exception {
        Result result = run(unpack("games").toString(), "two  words *");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("\"two  words *\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"HUNCH_JAVA_OPTS", "_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"})
    void thePlayerMayChooseAnotherCollector(String variable) throws Exception {
        environment.put(variable, "-XX:+UseG1GC -XX:+PrintCommandLineFlags");

        assertThat(run(unpack("games").toString(), "--version").out()).contains("+UseG1GC", "Hunch ");
    }

    @Test
    void withoutJavaItSaysWhatToInstall() throws Exception {
        Path launcher = unpack("games");
        environment.remove("JAVA_HOME");
        environment.put("PATH", scratch.toString());

        assertRefused(launcher, "not found");
    }

    @Test
    void aJavaHomeWithoutJavaIsNamed() throws Exception {
        environment.put("JAVA_HOME", scratch.toString());

        assertRefused(unpack("games"), "JAVA_HOME is " + scratch);
    }

    @Test
    void aJavaThatIsTooOldForTheClassesSaysSo() throws Exception {
        Path launcher = unpack("games");
        makeTooNew(launcher.resolveSibling("../lib/hunch.jar"));

        assertRefused(launcher, "which is too old");
    }

    @Test
    void theAllInOneJarSaysSoToo() throws Exception {
        Path jar = Files.copy(TARGET.resolve("hunch.jar"), scratch.resolve("hunch.jar"));
        makeTooNew(jar);

        Result result = run(environment.get("JAVA_HOME") + "/bin/java", "-jar", jar.toString());

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("which is too old", ADVICE).hasLineCount(2);
    }

    /** Gives Hunch's main class a version that no Java knows. */
    private static void makeTooNew(Path file) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(file)) {
            byte[] main = Files.readAllBytes(jar.getPath("hunch/Main.class"));
            main[CLASS_VERSION] = Byte.MAX_VALUE;
            Files.write(jar.getPath("hunch/Main.class"), main);
            assertThat(Files.readAllBytes(jar.getPath("hunch/start/Start.class"))[CLASS_VERSION])
                    .isEqualTo(JAVA_8);
        }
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

    @Test
    void aShimIsRunOnce() throws Exception {
        Path java = Files.createDirectories(scratch.resolve("shim/bin")).resolve("java");
        Files.writeString(
                java, "#!/bin/sh\necho run >>runs\nexec '" + environment.get("JAVA_HOME") + "/bin/java' \"$@\"\n");
        assertThat(java.toFile().setExecutable(true)).isTrue();
        environment.put("JAVA_HOME", scratch.resolve("shim").toString());

        assertThat(run(unpack("games").toString(), "--version").out()).startsWith("Hunch ");
        assertThat(scratch.resolve("runs")).hasContent("run");
    }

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

    @Test
    void bothArchivesHoldTheSameFilesUnderOneFolder() throws Exception {
        List<String> files =
                run("tar", "-tzf", tarball.toString()).out().lines().toList();

        assertThat(files).allMatch(name -> name.startsWith(top + "/")).anyMatch(name -> name.contains("lib/lanterna-"));
        assertThat(filesIn(TARGET.resolve(top + ".zip"))).containsExactlyInAnyOrderElementsOf(files);
    }

    @Test
    void theAllInOneJarCarriesTheNotices() throws IOException {
        assertThat(filesIn(TARGET.resolve("hunch.jar")))
                .contains(
                        "META-INF/hunch/THIRD-PARTY.txt",
                        "META-INF/hunch/licenses/LGPL-3.0.txt",
                        "META-INF/hunch/licenses/jackson-core/NOTICE",
                        "META-INF/hunch/licenses/jackson-databind/NOTICE",
                        "META-INF/hunch/licenses/commons-io/NOTICE.txt");
    }

    @Test
    void theNoticesNameEveryLibrary() throws Exception {
        Path top = unpack("games").resolveSibling("..");
        String notices = Files.readString(top.resolve("THIRD-PARTY.txt"));

        assertThat(matching(top.resolve("lib"), "*-[0-9]*.jar"))
                .isNotEmpty()
                .allSatisfy(jar -> assertThat(notices)
                        .containsIgnoringCase(jar.getFileName().toString().replaceFirst("-[0-9].*", "")));
    }

    @Test
    void theManPageAndCompletionReachTheDeepestCommand() throws Exception {
        Path share = unpack("games").resolveSibling("../share");
        String tab =
                ". \"$0\"; COMP_WORDS=(hunch solve dice --sho); COMP_CWORD=3; _complete_hunch; echo \"${COMPREPLY[@]}\"";

        assertThat(share.resolve("man/man6/hunch.6")).content().contains("hunch solve dice", "\\-\\-showing");
        assertThat(run(
                                "bash",
                                "-c",
                                tab,
                                share.resolve("bash-completion/completions/hunch")
                                        .toString())
                        .out())
                .isEqualTo("--showing\n");
        assertThat(share.resolve("zsh/site-functions/_hunch"))
                .content()
                .startsWith("#compdef hunch")
                .contains("--showing")
                .doesNotContain("alias compopt", "compopt()", "setopt ");
        String afterSeed = tab.replace("solve dice --sho", "dice --seed ''");
        assertThat(run(
                                "bash",
                                "-c",
                                afterSeed,
                                share.resolve("bash-completion/completions/hunch")
                                        .toString())
                        .out())
                .isEqualTo("\n");
    }

    private void assertRefused(Path launcher, String reason) throws Exception {
        Result result = run(launcher.toString());
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(reason, ADVICE).hasLineCount(2);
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

    /** Returns the launcher. */
    private Path unpack(String folder) throws Exception {
        Path place = Files.createDirectory(scratch.resolve(folder));
        assertThat(run("tar", "-xzf", tarball.toString(), "-C", folder).status())
                .isZero();
        return place.resolve(top).resolve("bin/hunch");
    }

    private Result run(String... command) throws Exception {
        return finish(start(command), "");
    }

    private Process start(String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).directory(scratch.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        return builder.start();
    }

    private static Result finish(Process process, String input) throws IOException, InterruptedException {
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(StandardCharsets.UTF_8));
        }
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Result(process.waitFor(), out, err);
    }

    private static List<Path> matching(Path folder, String glob) throws IOException {
        List<Path> found = new ArrayList<>();
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(folder, glob)) {
            paths.forEach(found::add);
        }
        return found;
    }

    private static List<String> filesIn(Path archive) throws IOException {
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            return zip.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .toList();
        }
    }
}
