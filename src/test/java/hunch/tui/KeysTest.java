package hunch.tui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.play.Request;
import java.time.Duration;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeysTest extends InAWorld {
    private Player mastermind() {
        return Player.at(world, "mastermind", "classic", World.CODE_1234);
    }

    private Player guess() {
        return Player.at(world, "guess", "medium", World.NUMBER_30);
    }

    @Test
    void arrowsEnterAndEscAreEnoughForEveryGame() {
        guess().press("Up Enter Left Left Down Enter Up Enter")
                .sees("less than 50.", "greater than 29.", "in 3 attempts");
        mastermind()
                .press("Up Right Up Up Right Up Up Up Right Down Down Down Enter")
                .sees("in 1 guess.");
        Player.at(world, "dice", "3-hold")
                .press("Enter Up Right Up Right Up Enter ".repeat(5))
                .sees("You scored", "New best");
        Player menu = mastermind().press("Esc Up Enter");
        assertThat(menu.loop.running()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"h, n, r, q", "H, N, R, Q", "р, т, к, й", "Р, Т, К, Й", "F3, F2, F4, '\003'"})
    void shortcutsWorkInEitherCaseOnCyrillicAndAsFunctionKeys(
            String hint, String newRound, String review, String quit) {
        Player player = guess().press(hint).sees("It is even.").press(newRound).sees("Start a new round?");
        player.press("Esc 30 Enter " + review).sees("Par is").press(quit);
        assertThat(player.loop.running()).isFalse();
    }

    @Test
    void badInputGetsItsReasonAndCostsNoTurn() {
        guess().press("50 Enter 50 Enter")
                .sees("already tried 50", "4 left")
                .press("0 Enter")
                .sees("out of range", "4 left")
                .press("-5 Enter")
                .sees("-5 is out of range", "4 left")
                .press("1.5 Enter")
                .sees("\"1.5\" is not a number", "4 left")
                .press("Enter")
                .sees("Type a number first", "4 left")
                .press("3")
                .doesNotSee("Type a number first");
        mastermind()
                .press("7")
                .sees("not a colour")
                .press("x")
                .sees("\"x\" is not a digit")
                .press("12 Enter")
                .sees("needs 4 pegs", "Guess 1 of 12");
    }

    @Test
    void backspaceTakesBackADigitOrAPeg() {
        guess().press("35 Backspace 0 Enter").sees("in 1 attempt");
        mastermind()
                .press("1255 Backspace \b 34")
                .sees("Enter submits it")
                .press("Enter")
                .sees("in 1 guess.");
    }

    @Test
    void theMousePicksMenuItemsColoursPegsAndDice() {
        Player.atMenu(world)
                .click("Easy")
                .sees("◂ Medium ▸")
                .click("Number Guessing")
                .sees("Guess 1 of 5")
                .click("Esc menu")
                .sees("Daily puzzles");
        Player board = mastermind().click("red").click("red").click("green").click("blue");
        board.click(11, 4).click(11, 4).click("Enter submits").sees("in 1 guess.");
        Player dice = Player.at(world, "dice", "5-hold").press("Space");
        dice.click(6, 6).sees("held").click(6, 6).doesNotSee("held");
    }

    @Test
    void aClickBesideADialogDoesNotReachThePageBeneath() {
        mastermind().press("1122 Enter n").click("yellow").press("Esc").sees("[·]  ·   ·   ·");
    }

    @Test
    void keysTypedAheadAreHandledInOrder() {
        guess().send("50\r25\r\033[A\r30\r").sees("greater than 26.", "in 4 attempts");
        Player.atMenu(world).send("\033[B\r1122\r\033\r3344\r").sees("Guess 3 of 12");
        new Player(world, new Request.RolesSwapped("mastermind", "classic"), OptionalLong.empty())
                .send("10\r01\r40\r")
                .sees("1 black, 0 white", "0 black, 1 white", "Found it in 3");
    }

    @Test
    void aPasteTypesAndIsNeverAShortcut() {
        Player player = guess().paste("quit now? hint\r\n50\r\n30\n\n25\n")
                .sees("in 2 attempts")
                .doesNotSee("It is even");
        assertThat(player.loop.running()).isTrue();
        Player.atMenu(world)
                .paste("\nq\n")
                .sees("Daily puzzles")
                .open("menu.code")
                .paste("x14k-6j1j-pq4p\n")
                .sees("5 dice, hold mode · practice");
    }

    @Test
    void aLoneEscAnswersAfterThirtyMilliseconds() {
        Player player = guess().send("\033").sees("Guess 1 of 5");
        assertThat(player.loop.millisToWait()).isEqualTo(30);
        player.waitFor(Duration.ofMillis(30)).sees("Daily puzzles");
    }

    @Test
    void unknownSequencesAndFlowControlDoNothing() {
        Player player = guess();
        String before = player.screen();
        assertThat(player.send("\033[99;5q\033[?1;2c\033]11;rgb:1/2/3\007\033[I\023\021\034")
                        .screen())
                .isEqualTo(before);
    }

    @Test
    void theFooterShowsTheKeysThatWorkNow() {
        mastermind()
                .sees("h hint")
                .doesNotSee("r review")
                .press("h h h")
                .doesNotSee("h hint")
                .press("1234 Enter")
                .sees("r review", "Play again?")
                .doesNotSee("y/n", "1-6");
    }
}
