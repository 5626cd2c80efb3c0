package hunch.pty;

import static hunch.pty.Keys.CTRL_BACKSLASH;
import static hunch.pty.Keys.CTRL_S;
import static hunch.pty.Keys.ENTER;
import static hunch.pty.Keys.ESC;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class KeysAndResizesIT extends AtAShell {
    @Test
    void timerTicksWithoutAKey() {
        String shown =
                start(KNOWN_ROUND).expect("q quit").expectMatch("\\d:\\d\\d").group();

        terminal.expectMatch("(?!" + shown + ")\\d:\\d\\d");
    }

    @Test
    void loneEscAnswersWithoutAnotherKey() {
        start(KNOWN_ROUND).expect("Enter your guess:");

        terminal.press(ESC).expect("Menu", "Quit");
    }

    @Test
    void ctrlSAndCtrlBackslashDoNoHarm() {
        beginRound(KNOWN_ROUND).press(CTRL_BACKSLASH + CTRL_S + "25" + ENTER).expect("than 25.", "8 left");
        quit();

        assertThat(terminal.takeWritten()).doesNotContain("thread dump");
    }

    @Test
    void aHugePasteIsRefusedAndTheNextKeyCounts() {
        beginRound(KNOWN_ROUND)
                .press(ESC + "[200~" + "1".repeat(1_000_000) + ESC + "[201~")
                .expect("too long");

        terminal.press("25" + ENTER).expect("than 25.", "8 left");
    }

    @Test
    void stormOfResizesLeavesTheRoundWhole() {
        beginRound(KNOWN_ROUND).press("25").expect("guess: 25");
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            terminal.resize(1 + random.nextInt(160), 1 + random.nextInt(50));
        }
        terminal.resize(1, 1)
                .expect("the notice's first letter", screen -> screen.strip().equals("N"));
        terminal.resize(10, 3).expect("Needs", "80x24");

        terminal.resize(80, 24).expect("Number Guessing", FIRST_ANSWER, "guess: 25", "q quit");
        terminal.press(ENTER).expect("than 25.", "8 left");
    }

    @Test
    void aLowWindowOffersPlainModeWhereTheRoundGoesOn() {
        beginRound(KNOWN_ROUND).resize(120, 14).expect("Make it larger", "press p");

        terminal.press("p").expect("12. Continue").press("12" + ENTER).expect(FIRST_ANSWER, "Enter your guess:");
        terminal.press("25" + ENTER).expect("than 25.");
    }
}
