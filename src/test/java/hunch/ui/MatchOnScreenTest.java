package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.play.Destination;
import hunch.play.codes.GameCodesTest;
import hunch.ui.style.Ink;
import org.junit.jupiter.api.Test;

class MatchOnScreenTest extends InAWorld {
    @Test
    void aChallengeCoversItsSecretAndGivesACodeThatDrawsIt() {
        Player player = Player.atMenu(world)
                .open("menu.friends")
                .press("m")
                .open("menu.challenge")
                .press("Right 3632")
                .doesNotSee("3632")
                .press("Enter")
                .sees("A challenge for you", "select the text above");
        assertThat(GameCodesTest.secret(world.session()
                        .duels()
                        .read(player.screen())
                        .orElseThrow()
                        .deal()))
                .isEqualTo("3632");
    }

    @Test
    void aSecretThatTheBoardDoesNotAllowIsRefusedWithoutShowingIt() {
        MatchScenes.two(world, "mastermind", "easy")
                .press("1122 Enter")
                .sees("not allowed here. Type 4 different ones", "Ala")
                .doesNotSee("1122", "Guess 1");
        MatchScenes.two(world, "guess", "easy")
                .press("777 Enter")
                .sees("from 1 to 100")
                .doesNotSee("777");
    }

    @Test
    void namesAreTypedAndEnterMovesOnAndThenStarts() {
        Player.at(world, new Destination.AskPlayers(World.variant("guess", "easy"), 1))
                .press("Up Up quentin")
                .hasFocusIn("Names")
                .press("Enter jake Enter")
                .sees("quentin, type a secret", "jake, look away");
    }

    @Test
    void theTableNamesWhoWonAndWhoPlayedBestAndOneKeyStartsTheRematch() {
        Player player = MatchScenes.finished(world)
                .seesIn(Ink.ACCENT, "Winner: Ben.")
                .seesIn(Ink.INFO, "Best play, luck aside: Ala.");
        assertThat(world.history()).isEmpty();
        assertThat(world.session().rounds().saves()).isEmpty();
        player.press("Down Enter")
                .sees("Review")
                .press("Esc")
                .sees("Winner")
                .press("n")
                .sees("Ala, type a secret");
    }

    @Test
    void reviewingARoundOfAMatchStoresNothingAndOffersNoRetry() {
        MatchScenes.finished(world)
                .press("Enter")
                .sees("Review")
                .rest()
                .press("Home Enter")
                .sees("Review")
                .press("Esc")
                .sees("Winner");
        assertThat(world.session().reviews().accuracies()).isEmpty();
    }

    @Test
    void aMatchHasNoHintsAndLeavingItAsksFirst() {
        Player player = MatchScenes.two(world, "mastermind", "classic")
                .press("1234 Enter 1122 Enter h")
                .sees("no hints in a match");
        player.press("Esc")
                .sees("not saved")
                .press("Enter")
                .sees("Guess 2 of 12")
                .press("q")
                .sees("not saved");
        assertThat(player.running()).isTrue();
        player.press("Right Enter");
        assertThat(player.running()).isFalse();
    }

    @Test
    void diceChangeHandsAfterEachTurn() {
        Player player = MatchScenes.two(world, "dice", "5")
                .sees("Ala to play")
                .press("Space Space Space")
                .rest()
                .sees("Next: Ben");
        player.press("Space").sees("Ben to play").press(MatchScenes.turns(9)).sees("Result", "Accuracy");
    }
}
