package hunch.pty;

import static hunch.pty.Keys.CTRL_C;
import static hunch.pty.Keys.CTRL_Z;
import static hunch.pty.Keys.DOWN;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However the program leaves, the terminal is as it was found. */
class GivingBackIT extends AtAShell {
    private static final int ENDED_BY_SIGTERM = 143;

    private String settingsFound;
    private String writtenOnEntry;

    @BeforeEach
    void setUpTheTerminalUnusually() throws IOException {
        // Putting back the usual settings, rather than those that were found, must not pass.
        run("stty 9600 ixoff -echoe erase ^H");
        settingsFound = settings();
    }

    @Test
    void afterQ() throws IOException {
        openMenu("hunch").press("q");

        assertThat(expectPrompt()).isZero();
        assertGivenBack();
    }

    /** The Linux console and GNU screen may have no alternate screen, whose end would wipe the frame. */
    @Test
    void withTheFrameWipedBeforeTheAlternateScreenIsLeft() {
        openMenu("TERM=linux hunch");
        quit();

        assertThat(terminal.takeWritten()).containsSubsequence("\033[2J", "\033[?1049l");
    }

    @Test
    void afterCtrlC() throws IOException {
        openMenu("hunch").press(CTRL_C);

        assertThat(expectPrompt()).isZero();
        assertGivenBack();
    }

    @Test
    void afterSigterm() throws IOException {
        openMenu("hunch");
        job().destroy();

        assertThat(expectPrompt()).isEqualTo(ENDED_BY_SIGTERM);
        assertGivenBack();
    }

    @Test
    void afterCtrlZAndAgainAfterFg() throws IOException {
        openMenu("hunch").press(CTRL_Z).expect("Stopped");
        expectPrompt();
        assertGivenBack();

        openMenu("fg");
        quit();
        assertGivenBack();
    }

    @Test
    void afterACrashWhoseMessageStaysInSight() throws IOException {
        shadowEnglishWithout("mastermind.rules=");
        openMenu("java --enable-native-access=ALL-UNNAMED -cp \"shadow:$JAR\" hunch.Main")
                .press(DOWN + DOWN);

        assertThat(expectPrompt()).isEqualTo(1);
        assertThat(terminal.screen()).contains("Hunch stopped on a fault of its own");
        assertGivenBack();
    }

    private Terminal openMenu(String command) {
        writtenOnEntry = start(command).expect("Number Guessing", "? help").takeWritten();
        assertThat(Modes.changedBy(writtenOnEntry)).contains(Modes.ALTERNATE_SCREEN, Modes.MOUSE, Modes.PASTE);
        return terminal;
    }

    private void assertGivenBack() throws IOException {
        assertThat(Modes.changedBy(writtenOnEntry + terminal.takeWritten())).isEmpty();
        assertThat(terminal.screen()).doesNotContain("q quit", "WARNING", "\tat ");
        assertThat(settings()).isEqualTo(settingsFound);
    }

    private String settings() throws IOException {
        run("stty -a > settings");
        // JLine's native code fills the line number at random, and Linux takes no notice of it.
        return Files.readString(account.home().resolve("settings")).replaceFirst("line = \\d+;", "");
    }

    /** A screen that asks for the missing sentence then fails, with no hook in the program. */
    private void shadowEnglishWithout(String key) throws IOException {
        Path file = Path.of("hunch/text/en/mastermind.properties");
        Path shadow = account.home().resolve("shadow").resolve(file);
        Files.createDirectories(shadow.getParent());
        Files.write(
                shadow,
                Files.readAllLines(Path.of("src/main/resources").resolve(file)).stream()
                        .filter(line -> !line.startsWith(key))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "bg; "})
    void afterCtrlZAndKill(String first) throws Exception {
        openMenu("hunch").press(CTRL_Z).expect("Stopped");
        expectPrompt();

        killTheStoppedJob(first);

        assertGivenBack();
    }

    @Test
    void afterCtrlZAndKillInPlainMode() throws Exception {
        writtenOnEntry = beginRound(KNOWN_ROUND + " --plain")
                .press(CTRL_Z)
                .expect("Stopped")
                .takeWritten();
        expectPrompt();

        killTheStoppedJob("");

        assertGivenBack();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " --plain"})
    void aRoundGoesOnAfterBgAndFg(String mode) throws Exception {
        beginRound(KNOWN_ROUND + mode).press(CTRL_Z).expect("Stopped");
        expectPrompt();
        run("bg");
        // The shell says so only at a prompt.
        run("until jobs >jobs; grep -q Stopped jobs; do :; done");

        start("fg")
                .expect(mode.isEmpty() ? "q quit" : "--plain")
                .press("25" + Keys.ENTER)
                .expect("less than 25");
    }

    /** bash wakes a stopped job that it is told to kill, and other shells leave that to the player. */
    private void killTheStoppedJob(String first) throws Exception {
        ProcessHandle job = job();
        writtenOnEntry += terminal.takeWritten();
        run(first + "kill %1; kill -CONT %1; while kill -0 " + job.pid() + " 2>&-; do jobs >jobs; done");
        assertThat(job.isAlive()).isFalse();
    }
}
