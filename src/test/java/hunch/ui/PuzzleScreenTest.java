package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.core.Deal;
import hunch.play.PlaySession;
import hunch.play.Request;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PuzzleScreenTest extends InAWorld {
    /** Its rows are 134 with one white key peg, and 332 with a black and two white. The code is 323. */
    private static final Deal KNOWN = new Deal("puzzle", "3x4", 1185);

    private Player known() {
        return Player.at(world, new Request.Coded(KNOWN));
    }

    @Test
    void aHintIsTheNextStepAndLightsItsRow() {
        known().doesNotSee("★")
                .press("h")
                .reads("Step 1. Every peg of row 2 earned a key peg")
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
                .sees("Every peg is settled", "✓")
                .press("Enter")
                .sees("Solved!");
    }

    @Test
    void notesAndTimeAreKeptForTheNextSitting() {
        Request puzzle = new Request.AtLevel("puzzle", Optional.empty());
        Player.at(world, puzzle).press("m 2 x").waitFor(Duration.ofSeconds(75)).press("q");
        Player.at(world, puzzle).sees("Level 1", "1:15", "×");
    }

    @Test
    void theMenuStandsAtThePlayersLevelAndOffersEveryOther() {
        PlaySession session = world.session();
        World.win(session, session.ladder("puzzle").orElseThrow().fresh(3));
        Player.atMenu(world)
                .click("Level 3")
                .sees("your level: 3")
                .press("Left Enter")
                .sees("Puzzle · Level 2");
    }

    @Test
    void theRecordsShowAPuzzlesTimeAndTheHistoryOpensItsProof() {
        PlaySession session = world.session();
        World.win(session, session.ladder("puzzle").orElseThrow().fresh(2).with(List.of(), 42_000, Optional.empty()));
        Player.atMenu(world)
                .open("menu.history")
                .sees("solved in 0:42")
                .press("Enter")
                .sees("Step 1 of");
        Player.atMenu(world).open("menu.scores").press("End").sees("3×4", "0:42");
    }
}
