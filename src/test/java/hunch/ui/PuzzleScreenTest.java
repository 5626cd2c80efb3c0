package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hunch.InAWorld;
import hunch.World;
import hunch.core.Deal;
import hunch.core.Round;
import hunch.play.Destination;
import hunch.play.PlaySession;
import hunch.play.Request;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PuzzleScreenTest extends InAWorld {
    /** Its rows are 134 with one white key peg, and 332 with a black and two white. The code is 323. */
    private static final Deal KNOWN = new Deal(World.variant("puzzle", "3x4"), 1185);

    private Player known() {
        return Player.at(
                world, session -> new Destination.StartRound(session.dailies().roundOfCode(KNOWN)));
    }

    @Test
    void aHintIsTheNextStepAndLightsItsRow() {
        known().doesNotSee("★")
                .press("F3")
                .reads("all of row 2 is in the code")
                .sees("★2")
                .doesNotSee("★1");
    }

    @Test
    void aWrongAnswerIsShownTheRowThatItContradicts() {
        known().press("223 Enter")
                .rest()
                .reads("Row 2 rules out", "it would have got 0 black, 2 white, but it got 1 black, 2 white.")
                .sees("★2")
                .doesNotSee("★1");
        assertThat(world.history()).singleElement().matches(round -> !round.won());
    }

    @Test
    void theProofIsWalkedThroughToTheSolution() {
        known().press("323 Enter")
                .rest()
                .sees("Solved!")
                .press("r")
                .sees("Step 1 of")
                .doesNotSee("✓")
                .press("Right")
                .sees("Step 2 of")
                .press("End")
                .sees("All is known", "✓")
                .press("Enter")
                .sees("Solved!");
    }

    @Test
    void notesAndTimeAreKeptForTheNextRun() {
        Request puzzle = session -> new Destination.StartRound(
                session.rounds().ladder(World.game("puzzle")).orElseThrow().resume());
        Player.at(world, puzzle).press("m 2 x").waitFor(Duration.ofSeconds(75)).press("q");
        Player.at(world, puzzle).sees("Level 1", "1:15", "×");
    }

    @Test
    void theMenuStandsAtThePlayersLevelAndOffersEveryOther() {
        PlaySession session = world.session();
        World.win(
                session,
                session.rounds().ladder(World.game("puzzle")).orElseThrow().fresh(3));
        Player.atMenu(world)
                .click("Level 3")
                .sees("your level: 3")
                .press("Left Enter")
                .sees("Puzzle · Level 2");
    }

    @Test
    void theRecordsShowAPuzzlesTimeAndTheHistoryOpensItsProof() {
        PlaySession session = world.session();
        World.win(
                session,
                session.rounds()
                        .ladder(World.game("puzzle"))
                        .orElseThrow()
                        .fresh(2)
                        .with(List.of(), 42_000, Optional.empty()));
        Player.atMenu(world)
                .open("menu.progress")
                .sees("0:42", "Level 2")
                .click("History")
                .sees("solved in 0:42")
                .press("Enter")
                .sees("Step 1 of");
    }

    @Test
    void anAnswerThatIsOneOfTheRowsIsRefused() {
        known().press("332 Enter").sees("That is row 2.").doesNotSee("Round over");
    }

    @Test
    void aWrongAnswerMayBeTriedAgainAsPracticeAndTheMissStands() {
        known().press("223 Enter")
                .rest()
                .doesNotSee("the code ")
                .press("t")
                .sees("retry")
                .press("323 Enter")
                .rest()
                .sees("Solved!");

        assertThat(world.history())
                .extracting(Round::won, Round::isRetry)
                .containsExactly(tuple(false, false), tuple(true, true));
    }

    @Test
    void aHintNamesAWrongMarkFirst() {
        known().press("m Down Down x F3").reads("One of your marks is wrong: it says that place 1 is not green.");
    }

    @Test
    void afterTheLastStepTheHintsSayThatAllIsKnownAndStopCounting() {
        Player player = known().press("F3 ".repeat(20).strip())
                .reads("All is known: the code is")
                .sees("There are no more hints.");
        player.press("323 Enter");
        assertThat(world.history().get(0).moves()).hasSizeLessThan(12);
    }
}
