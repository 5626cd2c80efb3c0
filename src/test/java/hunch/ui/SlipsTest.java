package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.core.Round;
import hunch.core.Setting;
import hunch.ui.style.Ink;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No slip of the hand loses a round, spends a hint or hides a result. */
class SlipsTest extends InAWorld {
    private Player mastermind() {
        return Player.at(world, "mastermind", "classic", World.CODE_1234);
    }

    private static Player hold(Player player, String key, int firstRepeatMillis, int repeatMillis) {
        player.send(key).waitFor(Duration.ofMillis(firstRepeatMillis));
        for (int repeat = 0; repeat < 20; repeat++) {
            player.send(key).waitFor(Duration.ofMillis(repeatMillis));
        }
        return player.rest();
    }

    @ParameterizedTest
    @ValueSource(strings = {"green", "white", "yashil", "żółty", "zielony niebieski", "зелёный", "what's this, then"})
    void aTypedWordIsNoSeriesOfShortcuts(String word) {
        Player player = Player.atDaily(world, "mastermind").press("1122 Enter");

        word.chars().forEach(letter -> player.send(Character.toString(letter)).waitFor(Duration.ofMillis(300)));

        player.press("Enter")
                .sees("Type a colour as its digit, 1-6", "Guess 2 of 12")
                .press("q");
        assertThat(world.history()).isEmpty();
        assertThat(world.session().saves())
                .singleElement()
                .extracting(Round::moves)
                .isEqualTo(List.of("1122"));
    }

    @ParameterizedTest
    @CsvSource({"uz, qizil", "uz, Qora", "uz, havorang", "pl, niebieski"})
    void aColoursNameThatBeginsWithAShortcutDoesNotPressIt(String language, String colour) {
        Player player = Player.at(world, "mastermind", "6x10-12-unique").set(Setting.LANGUAGE, language);

        colour.chars().forEach(letter -> player.send(Character.toString(letter)).waitFor(Duration.ofMillis(300)));

        player.press("Enter").rest().sees("0-9").doesNotSee("151200");
        assertThat(player.running()).isTrue();
        player.set(Setting.LANGUAGE, "en").sees("Guess 1 of 12").doesNotSee("Round over");
    }

    @Test
    void theFirstLetterOfAColourIsItsShortcutWhenNoSecondFollows() {
        Player player = mastermind().set(Setting.LANGUAGE, "uz").press("q");

        assertThat(player.waitFor(Duration.ofMillis(400)).running()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"guess", "mastermind", "dice", "puzzle"})
    void typingHelpSpendsNoHint(String game) {
        Player player = Player.atDaily(world, game).press("Space").rest();

        "help".chars().forEach(letter -> player.send(Character.toString(letter)).waitFor(Duration.ofMillis(200)));

        player.press("Enter").rest().press("q");
        assertThat(world.session().saves()).noneMatch(Round::hinted);
        Player.atDaily(world, game).press("h q");
        assertThat(world.session().saves()).singleElement().matches(Round::hinted);
    }

    @Test
    void aGuessTypedAfterTheLastOneLeavesTheResultInSight() {
        mastermind().press("1234 Enter").rest().press("5555 Enter").rest().sees("Play again?");
    }

    @Test
    void backspaceTakesTheLastPegOfAPaste() {
        mastermind().paste("1 2 3 5").press("Backspace 4 Enter").rest().sees("Play again?");
    }

    @Test
    void backspaceClearsAllOfACopiedRow() {
        mastermind()
                .press("5566 Enter c Backspace Backspace Backspace Backspace Enter")
                .sees("this one has 0");
    }

    @Test
    void aRepeatedGuessCanBeTypedOver() {
        mastermind()
                .press("5566 Enter 5566 Enter")
                .sees("Change it")
                .press("Enter 1234 Enter")
                .rest()
                .sees("Play again?");
    }

    @Test
    void aShortcutWorksAgainAfterAPauseOrADigit() {
        mastermind().press("x").rest().press("h").sees("1296");
        mastermind().press("x 1 h").sees("1296");
    }

    @Test
    void aWordThatOpensTheDialogCannotAnswerIt() {
        Player.atDaily(world, "mastermind")
                .press("1122 Enter niebieski Enter Enter")
                .sees("Guess 2 of 12")
                .doesNotSee("Round over");

        assertThat(world.history()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 50, 200, 400})
    void aDoubledEnterLeavesTheResultInSight(int millis) {
        mastermind()
                .send("1234\r")
                .waitFor(Duration.ofMillis(millis))
                .send("\r")
                .rest()
                .sees("Play again?");
    }

    @ParameterizedTest
    @CsvSource({"250, 30", "500, 33", "660, 40", "500, 90"})
    void aHeldEnterActsOnce(int firstRepeatMillis, int repeatMillis) {
        hold(mastermind().press("1234"), "\r", firstRepeatMillis, repeatMillis).sees("Play again?");
    }

    @Test
    void aSecondPressCountsOnceNoRepeatFollowsIt() {
        Player player = mastermind()
                .send("1234\r")
                .waitFor(Duration.ofMillis(600))
                .send("\r")
                .sees("Play again?");

        player.waitFor(Duration.ofMillis(player.millisToWait() + 110))
                .doesNotSee("Play again?")
                .sees("Guess 1 of 12");
    }

    @Test
    void keysTypedAheadAreHandledInOrder() {
        mastermind().send("1122\r3344\r\033[A\033[C234\r").sees("Guess 3 of 12", "4 black, 0 white");
    }

    @Test
    void givingUpStartsOnTheSafeChoiceAndThenShowsTheSecret() {
        Player player = mastermind()
                .press("1122 Enter n")
                .seesIn(Ink.BUTTON, "Keep playing")
                .reads("counts for nothing");

        player.press("Enter")
                .sees("Guess 2 of 12")
                .press("n Right Enter")
                .rest()
                .sees("the code", "▐ 1 ▌▐ 2 ▌▐ 3 ▌▐ 4 ▌", "Play again?");

        assertThat(world.history()).singleElement().matches(Round::givenUp);
    }

    @Test
    void aRepeatedGuessAsksFirst() {
        mastermind()
                .press("1122 Enter 1122 Enter")
                .reads("in row 1")
                .press("Enter")
                .sees("Guess 2 of 12")
                .press("Enter Right Enter")
                .sees("Guess 3 of 12");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1234\n", "1 2 3 4", "red yellow green blue\r\n", "１２３４"})
    void aPastedGuessFillsTheRowAndWaitsForEnter(String text) {
        mastermind().paste(text).sees("Guess 1 of 12", "▸ Enter").press("Enter").sees("4 black");
    }

    @ParameterizedTest
    @CsvSource({
        "12345, 1, needs 4 pegs",
        "quit now, 1, not a colour",
        "'In 1122 and 3344. ', 400, too long",
        "1, 1000000, too long"
    })
    void anyOtherPasteIsRefusedAndCostsNothing(String text, int times, String reason) {
        mastermind()
                .press("12")
                .paste(text.repeat(times))
                .sees(reason)
                .press("34 Enter")
                .sees("Guess 1 of 12", "4 black");
    }

    @Test
    void aFifthDigitDoesNotReplaceTheFourth() {
        mastermind().press("12345").sees("The row is full").press("Enter").sees("4 black");
    }

    @Test
    void anyCharacterGivesItsDigitOrAReason() {
        Player player = mastermind();

        "&é\"'(-"
                .chars()
                .mapToObj(Character::toString)
                .forEach(typed -> player.rest().send(typed).sees("\"" + typed + "\" does nothing"));

        player.press("１２３４ Enter").sees("4 black");
    }

    @Test
    void aKeyWithAltAndUnknownSequencesDoNothing() {
        Player player = mastermind();
        String before = player.screen();

        assertThat(player.send("\033b\033q\033[99;5q\033[?1;2c\033]11;rgb:1/2/3\007\033[I\023\021\034")
                        .screen())
                .isEqualTo(before);
    }

    @Test
    void aSeededRoundThatWasLeftCanBeContinued() {
        mastermind().press("1122 Enter Esc").sees("▸ Continue").press("Enter").sees("Guess 2 of 12");
    }

    @Test
    void aClickBesideADialogDoesNotReachTheScreenBeneath() {
        mastermind()
                .press("1122 Enter n")
                .click("red")
                .sees("Keep playing")
                .press("Esc 1234 Enter")
                .sees("4 black");
    }
}
