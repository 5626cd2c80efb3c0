package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TextColor;
import hunch.Cards;
import hunch.InAWorld;
import hunch.World;
import hunch.base.SeededRandom;
import hunch.play.Destination;
import hunch.play.PlaySession;
import hunch.ui.style.Ink;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FirstMinutesTest extends InAWorld {
    private void winARound() {
        PlaySession session = world.session();
        World.win(session, session.rounds().fresh(World.variant("guess", "easy")));
    }

    @Test
    void diceShowsBothModesAndStartsOnASingleThrow() {
        Player.atMenu(world)
                .sees("● one throw ○ holds")
                .press("Down Down Down Enter")
                .sees("Dice · 5 dice\n")
                .doesNotSee("hold mode");
    }

    @Test
    void theModeAndTheNumberOfDiceAreSeparateChoices() {
        Player.atMenu(world)
                .press("Down Down Down Right + +")
                .sees("○ one throw ● holds", "7 dice")
                .click(" - ")
                .press("Enter")
                .sees("6 dice, hold mode");
    }

    @Test
    void aSingleThrowsResultOffersTheGameWithHolds() {
        Player.at(world, "dice", "4")
                .press("Space")
                .rest()
                .reads("Press h to play with holds.")
                .press("h")
                .sees("4 dice, hold mode");
    }

    @Test
    void noExampleIsAFinishedRound() {
        assertThat(World.CATALOG.games().stream().flatMap(game -> game.variants().standard().stream()))
                .allMatch(variant -> variant.example().outcome().isEmpty());
    }

    @Test
    void newHereGoesAfterThreeRoundsAndTheLineThenNamesWhatIsWaiting() {
        winARound();
        winARound();
        Player.atMenu(world).sees("New here?");

        winARound();
        Player.atMenu(world)
                .doesNotSee("New here?")
                .click("Today's dailies are waiting")
                .sees("Hunch  Today");

        Player.at(world, new Destination.ShowDrills()).press("1 Enter");
        world.time.pass(Duration.ofDays(5));
        Player.atMenu(world).click("1 drill is due").sees("Drill 1 of 5");
    }

    @Test
    void aLargeTerminalCentresTheMenuWhileARoundFillsIt() {
        Player player = Player.atMenu(world).resize(140, 42);
        assertThat(player.find(" Hunch ")).isEqualTo(new TerminalPosition(25, 8));

        assertThat(player.press("Down Down Enter").find(" Hunch ")).isEqualTo(TerminalPosition.TOP_LEFT_CORNER);
    }

    @Test
    void keyPegsGrowWithThePegs() {
        Player player = Player.at(world, "mastermind", "classic", World.CODE_1234)
                .press("1666 Enter")
                .resize(140, 42);
        TextColor black = player.appearance().palette().style(Ink.BLACK).getBackground();
        TerminalPosition answer = player.find("1 black, 0 white");

        long blackCells = IntStream.range(answer.getColumn() - 26, answer.getColumn())
                .filter(column -> player.cell(column, answer.getRow())
                        .getBackgroundColor()
                        .equals(black))
                .count();
        assertThat(blackCells).isEqualTo(5);
    }

    @Test
    void withNothingLeftToPlayTheLineNamesAFriendsLead() {
        LocalDate today = world.session().today();
        Cards.play(world, Cards.day(today, new SeededRandom(8)));
        Player.atMenu(world).doesNotSee("★");

        world.run("league add -", Cards.chat(List.of("Aziz", "Marta"), today, 3));

        Player.atMenu(world).click("leads this week.").sees("This week");
    }
}
