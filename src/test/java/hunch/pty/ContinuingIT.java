package hunch.pty;

import static hunch.pty.Keys.CTRL_Z;
import static hunch.pty.Keys.ENTER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A round that is broken off goes on where it stood, and its timer does not run meanwhile. */
class ContinuingIT extends AtAShell {
    @Test
    void killedRoundGoesOnWithItsMovesHintsAndTime() throws IOException {
        beginRound(KNOWN_ROUND).press("hh");
        String hint = terminal.expectMatch("It is [^.]+\\.|Its [^.]+\\.").group();
        terminal.expectMatch("0:(?!00)\\d\\d");
        terminal.press("25" + ENTER).expect("than 25.");
        job().destroyForcibly();
        terminal.expect("status 137>");

        // The killed program could not give the terminal back.
        openAnotherTerminal();
        start("hunch").expect("Continue", "guess 3").expectMatch("0:(?!00)\\d\\d");
        terminal.press(ENTER).expect(FIRST_ANSWER, "than 25.", hint, "8 left");
    }

    /** Where the hang-up signal is ignored, as under nohup, the end of input alone must end the program. */
    @ParameterizedTest
    @ValueSource(strings = {"exec ", "trap '' HUP; exec "})
    void closedTerminalEndsTheProcessAndTheRoundGoesOn(String prefix) throws Exception {
        beginRound(prefix + KNOWN_ROUND).hangUp();
        terminal.expectExit();

        openAnotherTerminal();
        start("hunch").expect("Continue").press(ENTER).expect(FIRST_ANSWER, "9 left");
    }

    @Test
    void timerStandsStillBetweenCtrlZAndFg() throws IOException {
        beginRound(KNOWN_ROUND);

        assertTimerSkipsABreak(() -> {
            String shown = terminal.expect(FIRST_ANSWER, "9 left")
                    .expectMatch("\\d:\\d\\d")
                    .group();
            terminal.expect("the timer running again", screen -> !screen.contains(shown));
            quit();
        });
    }

    @Test
    void timerStandsStillBetweenCtrlZAndFgInPlainMode() throws IOException {
        beginRound(KNOWN_ROUND + " --plain");

        assertTimerSkipsABreak(() -> {
            terminal.press("25" + ENTER).expect("than 25.").press("quit" + ENTER);
            assertThat(expectPrompt()).isZero();
        });
    }

    /** However slow the machine, the timer can gain no more than the time since fg. */
    private void assertTimerSkipsABreak(Runnable playOnAndQuit) throws IOException {
        terminal.press(CTRL_Z).expect("Stopped");
        expectPrompt();
        Duration timerAtBreak = savedTime();
        run("sleep 1");

        long continuedAt = System.nanoTime();
        start("fg");
        playOnAndQuit.run();

        assertThat(savedTime().minus(timerAtBreak)).isLessThan(Duration.ofNanos(System.nanoTime() - continuedAt));
    }

    private Duration savedTime() throws IOException {
        try (Stream<Path> saves = Files.list(account.hunchHome().resolve("saves"))) {
            String save = Files.readString(saves.findFirst().orElseThrow());
            return Duration.ofMillis(Long.parseLong(save.replaceFirst("(?s).*\"millis\": (\\d+).*", "$1")));
        }
    }

    private void openAnotherTerminal() throws IOException {
        terminal.close();
        openTerminal();
    }
}
