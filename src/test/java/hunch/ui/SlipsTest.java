package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.core.Round;
import hunch.core.Setting;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import hunch.text.Language;
import hunch.text.Translator;
import hunch.ui.style.Ink;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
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

    /** Each letter may press its shortcut, and q may quit. None of them can cost anything. */
    @ParameterizedTest
    @EnumSource
    void typingAColoursNameAndEnterLosesNoRoundSpendsNoGuessAndTakesNoHint(Language language) {
        Player.atDaily(world, "mastermind").press("1122 Enter q");
        for (int colour = 0; colour < Board.MAX_COLOURS; colour++) {
            String name = Translator.of(language).say(Code.colourName(colour));
            for (String word : List.of(name, name.toUpperCase(Locale.ROOT), "help")) {
                Player player = Player.atDaily(world, "mastermind");

                word.chars()
                        .forEach(letter ->
                                player.send(Character.toString(letter)).waitFor(Duration.ofMillis(200)));
                player.press("Enter").send("\003");

                assertThat(world.history()).as(word).isEmpty();
                assertThat(world.session().rounds().saves())
                        .as(word)
                        .singleElement()
                        .extracting(Round::moves)
                        .isEqualTo(List.of("1122"));
            }
        }
    }

    @Test
    void aLetterThatDoesNothingSaysWhatToType() {
        mastermind().press("g").sees("Type a colour as its digit, 1-6");
    }

    @Test
    void noShortcutWaitsForAnotherKey() {
        assertThat(mastermind().set(Setting.LANGUAGE, "uz").send("q").running()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"guess", "mastermind", "dice", "puzzle"})
    void typingHelpSpendsNoHint(String game) {
        Player player = Player.atDaily(world, game).press("Space").rest();

        "help".chars().forEach(letter -> player.send(Character.toString(letter)).waitFor(Duration.ofMillis(200)));

        player.send("\003");
        assertThat(world.session().rounds().saves()).noneMatch(Round::hinted);
        Player.atDaily(world, game).press("h h q");
        assertThat(world.session().rounds().saves()).singleElement().matches(Round::hinted);
    }

    @Test
    void theFirstHintOfARoundTakesASecondPressStraightAfterTheFirst() {
        mastermind()
                .press("h")
                .sees("Press h again")
                .doesNotSee("1296")
                .press("1 h")
                .doesNotSee("1296")
                .press("h")
                .sees("1296")
                .press("h")
                .doesNotSee("Press h again");
        mastermind().press("F3").sees("1296");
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
    void noKeyIsSwallowedBecauseOfAnEarlierOne() {
        mastermind()
                .send("u")
                .waitFor(Duration.ofSeconds(1))
                .send("h")
                .waitFor(Duration.ofSeconds(1))
                .send("h")
                .sees("1296");
    }

    @Test
    void twoQuickEscapesBothAct() {
        mastermind()
                .press("m")
                .send("\033")
                .waitFor(Duration.ofMillis(100))
                .send("\033")
                .waitFor(Duration.ofMillis(100))
                .sees("Quit");
    }

    @Test
    void aWordThatOpensTheDialogCannotAnswerIt() {
        Player.atDaily(world, "mastermind")
                .press("1122 Enter niebieski Enter")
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
    void aSecondPressAfterAPauseActsAtOnce() {
        mastermind()
                .send("1234\r")
                .waitFor(Duration.ofMillis(750))
                .send("\r")
                .doesNotSee("Play again?")
                .sees("Guess 1 of 12");
    }

    @Test
    void keysTypedAheadAreHandledInOrder() {
        mastermind().send("1122\r3344\r\033[A\033[C234\r").sees("Guess 3 of 12", "You broke the code");
    }

    @Test
    void givingUpStartsOnTheSafeChoiceAndThenShowsTheSecret() {
        Player player = mastermind()
                .press("1122 Enter n")
                .seesIn(Ink.BUTTON, "Keep playing")
                .reads("does not count");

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
        mastermind().paste(text).sees("Guess 1 of 12", "▸ Enter").press("Enter").sees("You broke the code");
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
                .sees("Guess 1 of 12", "You broke the code");
    }

    @Test
    void aFifthDigitDoesNotReplaceTheFourth() {
        mastermind().press("12345").sees("The row is full").press("Enter").sees("You broke the code");
    }

    @Test
    void anyCharacterGivesItsDigitOrAReason() {
        Player player = mastermind();

        "&é\"'(-"
                .chars()
                .mapToObj(Character::toString)
                .forEach(typed -> player.rest().send(typed).sees("\"" + typed + "\" does nothing"));

        player.press("１２３４ Enter").sees("You broke the code");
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
                .sees("You broke the code");
    }
}
