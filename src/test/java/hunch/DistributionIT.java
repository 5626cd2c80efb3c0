package hunch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Unpacks the built archive and starts it as a player would. */
@DisabledOnOs(OS.WINDOWS)
class DistributionIT extends WithTheArchive {
    private static final int CLASS_VERSION = 7;
    private static final byte JAVA_8 = 52;
    private static final String ADVICE = "Install Java 17 or later";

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

    private static List<String> filesIn(Path archive) throws IOException {
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            return zip.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .toList();
        }
    }
}
