package hunch.pty;

import static hunch.pty.Keys.CTRL_C;
import static hunch.pty.Keys.ENTER;
import static hunch.pty.Keys.ESC;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The program writes what its terminal, or its pipe, can take. */
class EnvironmentIT extends AtAShell {
    private static final int ENDED_BY_SIGINT = 130;

    @Test
    void pipedInputGetsPlainMode() {
        run("echo 50 | " + KNOWN_ROUND);

        assertThat(terminal.takeWritten()).contains(FIRST_ANSWER).doesNotContain(ESC);
    }

    @ParameterizedTest
    @ValueSource(strings = {"TERM=dumb " + KNOWN_ROUND, KNOWN_ROUND + " | cat"})
    void dumbTerminalOrPipedOutputGetsPlainMode(String command) {
        beginRound(command).press("quit" + ENTER);

        assertThat(expectPrompt()).isZero();
        assertThat(terminal.takeWritten()).doesNotContain(ESC);
    }

    @Test
    void localeWithoutUtf8GetsAsciiAlone() {
        start("LANG=C hunch --lang pl").expect("Zgadnij liczbe", "Kosci", "q ");

        assertThat(terminal.takeWritten()).contains(ESC).isASCII();
    }

    @Test
    void polishLettersComeWithoutNulBytes() {
        start("LANG=pl_PL.UTF-8 hunch").expect("Kości", "q ");

        assertThat(terminal.takeWritten()).doesNotContain("\0");
    }

    @Test
    void longSolveShowsProgressOnStandardErrorAndStopsOnCtrlC() {
        start("hunch solve mastermind --pegs 6 --colours 10 --all > answer").expectMatch("Solving: [\\d.]+%");
        terminal.press(CTRL_C);

        assertThat(expectPrompt()).isEqualTo(ENDED_BY_SIGINT);
        assertThat(account.home().resolve("answer")).isEmptyFile();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr", "az", "lt", "ar", "th"})
    void theFullScreenWorksInAnyLocale(String language) {
        start("JAVA_TOOL_OPTIONS=-Duser.language=" + language + " hunch mastermind --seed 153")
                .expect("Guess 1 of 12");
        terminal.press("1234" + ENTER);

        terminal.expect("Congratulations");
    }
}
