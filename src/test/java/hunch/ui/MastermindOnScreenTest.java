package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TextColor;
import hunch.InAWorld;
import hunch.World;
import hunch.base.Lists;
import hunch.base.SeededRandom;
import hunch.core.Round;
import hunch.core.Setting;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import hunch.games.mastermind.MastermindState;
import hunch.play.Destination;
import hunch.ui.screens.round.RoundScreen;
import hunch.ui.style.Ink;
import java.time.Duration;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MastermindOnScreenTest extends InAWorld {
    private Player mastermind() {
        return Player.at(world, "mastermind", "classic", World.CODE_1234);
    }

    private static String notesOf(Player player, String colour) {
        TerminalPosition name = player.find("▌ " + colour);
        return player.screen()
                .lines()
                .toList()
                .get(name.getRow())
                .substring(name.getColumn())
                .replaceAll("[^·×✓]", "");
    }

    @Test
    void pegsHaveTheirColoursAndTheBoardHasTheFocus() {
        mastermind()
                .press("4326 Enter")
                .hasFocusIn("Guess 2 of 12")
                .seesIn(Ink.BLUE, "4 ▌")
                .seesIn(Ink.GREEN, "3 ▌")
                .seesIn(Ink.YELLOW, "2 ▌")
                .seesIn(Ink.BLACK, "6 ▌")
                .seesIn(Ink.COVER, "? ▌")
                .seesIn(Ink.ACCENT, "▸2")
                .sees("○ ○ ○ ·  0 black, 3 white");
    }

    @Test
    void arrowsAndEnterAreEnough() {
        mastermind()
                .press("Up Right Up Up Right Up Up Up Right Down Down Down Enter")
                .sees("You broke the code");
    }

    @Test
    void theMouseIsEnough() {
        Player player =
                mastermind().click("▌ red").click("▌ red").click("▌ green").click("▌ blue");
        TerminalPosition third = player.find("▐ 3 ▌");

        player.click(third.getColumn() - 3, third.getRow()).click(third.getColumn() - 3, third.getRow());

        player.click("▸ Enter")
                .sees("You broke the code")
                .click("Play again?")
                .sees("▸1")
                .click("Esc back")
                .sees("Quit");
    }

    @Test
    void backspaceTakesBackAPeg() {
        mastermind().press("1255 Backspace \b 34 Enter").sees("You broke the code");
    }

    @Test
    void badInputGetsItsReasonAndCostsNoTurn() {
        mastermind()
                .press("7")
                .sees("not a colour")
                .press("12 Enter")
                .sees("needs 4 pegs", "Guess 1 of 12")
                .press("3")
                .doesNotSee("needs 4");
    }

    @Test
    void anEarlierRowIsCopiedByKeyOrByClick() {
        mastermind().press("5234 Enter 6666 Enter c c 1 Enter").sees("You broke the code");
        mastermind()
                .press("5234 Enter 6666 Enter")
                .click("3 black")
                .press("1 Enter")
                .sees("You broke the code");
    }

    @Test
    void lockedPegsCarryOverAndTypingPassesThem() {
        mastermind()
                .press("1 l 5 3 l 5 Enter")
                .sees("◆ locked")
                .press("24 Enter")
                .sees("Guess 2 of 12", "You broke the code");
    }

    @Test
    void notesAreMarkedByKeyOrByClick() {
        Player player = mastermind().press("m").hasFocusIn("Notes").press("Space Right Space Space 3 x");
        TerminalPosition blue = player.find("▌ blue");

        player.click(76, blue.getRow()).press("Esc").hasFocusIn("Guess 1").seesIn(Ink.GOOD, "✓");

        assertThat(Stream.of("red", "yellow", "green", "blue").map(colour -> notesOf(player, colour)))
                .containsExactly("×✓··", "····", "××××", "···×");
    }

    @Test
    void notesLocksAndAHalfTypedRowOutlastQuitting() {
        Player before = Player.at(world, "mastermind", "classic").press("1122 Enter m 5 x m 3 l 4");
        String screen = before.screen();
        before.press("q");

        assertThat(Player.atMenu(world).press("Enter").screen()).isEqualTo(screen);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "9!x!\033!/zz", "1.2.3.4.5.6.7./xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", "junk"})
    void notesThatMakeNoSenseDoNoHarm(String notes) {
        Round round = world.session()
                .rounds()
                .fresh(World.variant("mastermind", "classic"))
                .withNotes(notes);

        Player.at(world, new Destination.StartRound(round))
                .paste("1122")
                .press("Enter")
                .sees("Guess 2 of 12")
                .seesNothingCut();
    }

    @Test
    void hintsStayReadableForTheWholeRoundAndAfterAReturn() {
        Player.at(world, "mastermind", "classic")
                .press("F3 1122 Enter 3344 Enter")
                .reads("Earlier, at guess 1: 1296 codes")
                .press("q");

        Player.atMenu(world).press("Enter").reads("Earlier, at guess 1: 1296 codes");
    }

    @Test
    void aLostSecretIsUncoveredPegByPegUntilAKeyEndsThat() {
        String giveUp = "5555 Enter n Right Enter";
        mastermind()
                .press(giveUp)
                .sees("▐ ? ▌▐ ? ▌▐ ? ▌▐ ? ▌")
                .waitFor(Duration.ofMillis(350))
                .sees("▐ 2 ▌▐ ? ▌")
                .press("Left")
                .doesNotSee("▐ ? ▌");
        mastermind()
                .set(Setting.ANIMATION, "off")
                .press(giveUp)
                .sees("the code")
                .doesNotSee("▐ ? ▌");
    }

    @Test
    void aChangeToTheNotesCanBeUndoneAndRulingOutTwiceGivesTheMarksBack() {
        Player player = mastermind().press("m Space Right Space Space");

        assertThat(notesOf(player.press("x"), "red")).isEqualTo("××××");
        assertThat(notesOf(player.press("x"), "red")).isEqualTo("×✓··");
        assertThat(notesOf(player.press("u u u m u"), "red")).isEqualTo("×···");
        player.press("u u").sees("no change to the notes");
    }

    @Test
    void theCursorStandsWhereTheNextKeyActs() {
        Player player = mastermind().press("12");
        TerminalPosition second = player.find("▐ 2 ▌");

        assertThat(player.cursor()).isEqualTo(second.withRelativeColumn(7));
        assertThat(player.press("m").cursor().getRow())
                .isEqualTo(player.find("▌ red").getRow());
        assertThat(player.press("m n").cursor().getRow())
                .isEqualTo(player.find("Keep playing").getRow());
    }

    @Test
    void theTimerCanBeHiddenAndIsStillKept() {
        Player player = mastermind()
                .set(Setting.TIMER, "off")
                .waitFor(Duration.ofSeconds(65))
                .doesNotSee("1:05", "0:00");

        assertThat(player.millisToWait()).isEqualTo(Long.MAX_VALUE);
        player.press("1234 Enter").rest().reads("1:05 · practice");
    }

    @Test
    void aRetryStartsWithACleanPanelAndEscLeadsBackToTheReview() {
        mastermind()
                .press("1122 Enter F3 h h 1111 Enter 1234 Enter")
                .rest()
                .press("r Enter")
                .sees("retry")
                .doesNotSee("Best guess", "Earlier")
                .press("Esc")
                .sees("Your moves");
    }

    @ParameterizedTest
    @CsvSource({
        "2x10-12, 80, 24, en",
        "classic, 80, 24, pl",
        "hard, 80, 24, uz",
        "6x10-12, 80, 24, pl",
        "6x10-12, 100, 30, en",
        "classic, 160, 50, en"
    })
    void noPlayedRowIsEverOutOfSight(String variant, int columns, int rows, String language) {
        Player player =
                Player.at(world, "mastermind", variant, 1).resize(columns, rows).set(Setting.LANGUAGE, language);
        MastermindState state = (MastermindState) ((RoundScreen<?>) player.top()).state();
        SeededRandom random = new SeededRandom(5);
        List<Code> guesses = Stream.generate(() -> state.board().draw(random))
                .filter(code -> !code.equals(state.secret()))
                .distinct()
                .limit(12)
                .toList();
        Pattern answer = Pattern.compile(
                player.appearance().words().say(new Feedback(0, 0).message()).replace("0", "\\d"));

        for (int played = 1; played < guesses.size(); played++) {
            player.press(guesses.get(played - 1) + " Enter").seesNothingCut();
            assertThat(answer.matcher(player.screen()).results())
                    .as(player.screen())
                    .hasSize(played);
        }
        player.press(Lists.last(guesses) + " Enter").rest().seesNothingCut();
        assertThat(Pattern.compile("(?m)^│[^│]*▐[+~x]▌")
                        .matcher(player.screen())
                        .results())
                .as(player.screen())
                .hasSize(guesses.size());
    }

    @Test
    void pegsGrowWithTheTerminal() {
        Player player = mastermind().press("4326 Enter");
        TextColor blue = player.appearance().palette().style(Ink.BLUE).getBackground();
        IntSupplier blueCells = () -> (int)
                IntStream.range(0, player.size().getColumns() * player.size().getRows())
                        .mapToObj(index -> player.cell(
                                index % player.size().getColumns(),
                                index / player.size().getColumns()))
                        .filter(cell -> cell.getBackgroundColor().equals(blue))
                        .count();
        int small = blueCells.getAsInt();

        player.resize(140, 42);

        assertThat(blueCells.getAsInt()).isGreaterThan(3 * small);
    }

    @Test
    void aCustomBoardRefusesWhatIsNotLegal() {
        Player.atMenu(world)
                .press("Down Down Right Right Enter")
                .hasFocusIn("Custom")
                .press("Right Right Right")
                .sees("A board has 2 to 6 pegs.")
                .press("Enter")
                .sees("6×6, 12 guesses");
    }

    @Test
    void enterInTheNotesMarksNothingAndReturnsToTheRow() {
        Player.at(world, "mastermind", "classic")
                .press("m 4 Enter")
                .hasFocusIn("Guess 1")
                .doesNotSee("×");
    }

    @Test
    void lockingAnEmptyRowSaysWhatLockingIs() {
        Player.at(world, "mastermind", "classic").press("l").sees("Place a peg first");
    }

    @Test
    void aLongHintOfAnEarlierGuessIsSeenWithItsHeading() {
        Player.at(world, "mastermind", "classic", World.CODE_1234)
                .press("1122 Enter 1344 Enter h h h h 5555 Enter")
                .sees("Earlier, at guess 3", "PgUp PgDn");
    }
}
