package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.base.Lists;
import hunch.ui.style.Ink;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ResultScreenTest extends InAWorld {
    private Player afterThreeGuesses(boolean jobsHeld) {
        return Player.at(world, "guess", "easy", World.NUMBER_30)
                .holdJobs(jobsHeld)
                .press("50 Enter 70 Enter 30 Enter");
    }

    @Test
    void aWinShowsItsSquaresAndOneSentenceButNoDecimalAndNoCode() {
        Player player = afterThreeGuesses(false)
                .rest()
                .seesIn(Ink.GOOD, "Congratulations!")
                .hasFocusIn("Result")
                .sees("▐ + ▌▐ x ▌", "▸ Play again?")
                .reads("of 3 well chosen, with good luck.", "You beat the coach!")
                .doesNotSee("Game code");

        assertThat(player.screen()).doesNotContainPattern("\\d\\.\\d");
    }

    @Test
    void theSquaresTurnOverOneByOneUntilAKeyEndsThat() {
        afterThreeGuesses(false)
                .doesNotSee("▐ + ▌")
                .waitFor(Duration.ofMillis(200))
                .sees("▐ + ▌▐   ▌")
                .press("Left")
                .sees("▐ + ▌▐ x ▌");
    }

    @Test
    void enterDoesNotWaitForTheCoach() {
        afterThreeGuesses(true)
                .sees("Congratulations!")
                .doesNotSee("well chosen")
                .press("Enter")
                .sees("Guess 1 of 10");
    }

    @Test
    void aRoundWithoutAFaultIsPraisedUnlessAHintHelped() {
        Scene.named("result-perfect").stage(world).reads("Bravo: every move well chosen");
        Player.at(world, "guess", "easy", World.NUMBER_30)
                .press("50 Enter F3 26 Enter 30 Enter")
                .rest()
                .doesNotSee("Bravo");
    }

    @Test
    void aWinOnHardKeepsItsCongratulationsAndGivesTheOddsInsteadOfPraise() {
        Scene.named("result-odds")
                .stage(world)
                .sees("Congratulations!")
                .reads("Mostly luck: even perfect play wins only 7%.")
                .doesNotSee("well chosen");
    }

    @Test
    void aFriendsChallengeIsCalledThatInTheHistoryToo() {
        Scene.named("result-challenge")
                .stage(world)
                .sees("a friend's challenge")
                .doesNotSee("practice");

        assertThat(world.run("history").out()).contains("a friend's challenge");
        assertThat(world.run("history --json").out()).containsPattern("\"kind\": ?\"practice\"");
    }

    @Test
    void aSingleThrowGetsConfettiOnlyForANewBestOfTwicePar() {
        Player player = Player.at(world, "dice", "5");
        int best = -1;
        for (int made = 0; made < 60; made++) {
            player.press("Space").waitFor(Duration.ofMillis(600));
            int points = Lists.last(world.history()).outcome().orElseThrow().score();

            assertThat(player.screen().contains("•"))
                    .as(player.screen())
                    .isEqualTo(made > 0 && points > best && points >= 19);
            best = Math.max(best, points);
        }
        assertThat(best).isGreaterThanOrEqualTo(19);
    }

    @Test
    void diceCountsItsTurns() {
        Scene.named("hold-won").stage(world).reads("0 of 5 turns well played");
    }

    @Test
    void aRoundWithAHintSaysSo() {
        Scene.named("result-hinted").stage(world).sees("with hints");
    }

    @Test
    void aRetryIsToldAboutItsNewMove() {
        afterThreeGuesses(false)
                .rest()
                .press("r Enter 25 Enter n Right Enter")
                .rest()
                .reads("Your new move: well chosen.");
    }
}
