package hunch.pty;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Starts each test at the prompt of a shell with job control, where {@code hunch} runs the built jar. */
abstract class AtAShell {
    /** This seed's number is below 25. */
    static final String KNOWN_ROUND = "hunch guess --difficulty easy --seed 1";

    static final String FIRST_ANSWER = "The number is less than 50.";

    private static final String PROMPT = "status (\\d+)>\\s*\\z";

    Account account;
    Terminal terminal;

    @BeforeEach
    void logIn(@TempDir Path home) throws IOException {
        assumeFalse(OS.WINDOWS.isCurrentOs(), "needs a Unix pseudo-terminal");
        account = new Account(home);
        Path hunch = Files.createDirectory(home.resolve("bin")).resolve("hunch");
        Files.writeString(hunch, "exec java -jar \"$JAR\" \"$@\"\n");
        assertThat(hunch.toFile().setExecutable(true)).isTrue();
        openTerminal();
    }

    @AfterEach
    void logOut() {
        if (terminal != null) {
            terminal.close();
        }
    }

    final void openTerminal() throws IOException {
        String shell = "PATH=$HOME/bin:$PATH JAR=$0 PS1='status $?> ' exec /bin/sh -i";
        terminal = new Terminal(account, List.of("/bin/sh", "-c", shell, Account.JAR));
        expectPrompt();
    }

    /** Types a command at the prompt. Waiting for its echo keeps the old prompt from passing for the next one. */
    final Terminal start(String command) {
        terminal.press(command)
                .expect(command, screen -> screen.replace("\n", "").strip().endsWith(command));
        terminal.takeWritten();
        return terminal.press(Keys.ENTER);
    }

    /** Runs a command that must succeed. */
    final void run(String command) {
        start(command);
        assertThat(expectPrompt()).as(terminal.screen()).isZero();
    }

    /** Returns the exit status of the latest command. */
    final int expectPrompt() {
        return Integer.parseInt(terminal.expectMatch(PROMPT).group(1));
    }

    final void quit() {
        terminal.press("q");
        assertThat(expectPrompt()).isZero();
    }

    /** Opens {@link #KNOWN_ROUND} by this command, and makes a guess in it. */
    final Terminal beginRound(String command) {
        return start(command)
                .expect("Enter your guess:")
                .press("50" + Keys.ENTER)
                .expect(FIRST_ANSWER);
    }

    /** The process that the shell is running. */
    final ProcessHandle job() {
        return ProcessHandle.of(terminal.pid())
                .orElseThrow()
                .children()
                .findFirst()
                .orElseThrow();
    }
}
