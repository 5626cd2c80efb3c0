package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.core.Deal;
import hunch.core.Round;
import hunch.core.Setting;
import hunch.ui.style.Ink;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DiceScreenTest extends InAWorld {
    private Player single() {
        return Player.at(world, "dice", "5", World.DICE_15225);
    }

    private Player holding() {
        return Player.at(world, "dice", "5-hold", World.DICE_15225)
                .press("Space")
                .rest();
    }

    @Test
    void aThrowIsScoredOnceItLiesStillAndAResetBringsBackTheQuestionMarks() {
        Player player =
                single().seesIn(Ink.TILE, "?  ").press("Space").doesNotSee("throw: 14", "Total: 14", "14 points", "+5");

        player.rest()
                .sees("This throw: 14  (2+2, 5+5)", "Total: 14 in 1 throw", "Play again?")
                .seesIn(Ink.GOLD, "+5");
        player.press("Del").seesIn(Ink.TILE, "?  ").sees("Total: 0 in 0 throws");
    }

    @Test
    void withoutAnimationTheThrowShowsAtOnce() {
        single().set(Setting.ANIMATION, "off").press("Space").sees("Total: 14");
    }

    @Test
    void theHeaderDoesNotGiveAThrowAway() {
        Player.at(world, "dice", "10").press("Space").doesNotSee("best").rest().sees("best: ");
    }

    @Test
    void eachNumberOfDiceKeepsItsTotalUntilTheProgramEnds() {
        single().press("Space Right").sees("6 dice", "Total: 0").press("Left").sees("Total: 14 in 1 throw");
    }

    @Test
    void aSeedGivesTheSameRoundsAsInPlainMode() {
        Player.at(world, "dice", "4", 11).press("Space Space Space");
        world.run("dice --dice 4 --seed 11", "y\ny\n");

        List<Deal> deals = world.history().stream().map(Round::deal).toList();
        assertThat(deals).hasSize(6).containsAll(deals.subList(3, 6));
        assertThat(Set.copyOf(deals)).hasSize(3);
    }

    @Test
    void aHeldSpaceThrowsOnce() {
        Player player = Player.atDaily(world, "dice").send(" ").waitFor(Duration.ofMillis(500));
        for (int repeat = 0; repeat < 40; repeat++) {
            player.send(" ").waitFor(Duration.ofMillis(30));
        }

        player.rest().sees("Turn 1 of 5, throw 1 of 3");
    }

    @Test
    void aHeldDieMovesUpTheTableAndAClickBringsItBack() {
        Player player = holding().hasFocusIn("Turn 1 of 5");
        int top = player.find("▄").getRow();

        assertThat(player.click("[2]").sees("held").find("▄").getRow()).isLessThan(top);
        assertThat(player.click("held").doesNotSee("held").find("▄").getRow()).isEqualTo(top);
    }

    @Test
    void aHintStarsItsDice() {
        holding().press("F3").sees("★[2]★", "★[5]★").doesNotSee("★▸1", "★[3]", "★[4]");
    }

    @Test
    void pastedFacesAreHeldAndWaitForTheThrow() {
        Player player = holding()
                .paste("6 6")
                .sees("only dice that are on the table")
                .paste("5 5")
                .sees("throw 1 of 3");

        assertThat(player.screen().split("held", -1)).hasSize(3);
    }

    @Test
    void holdingEveryDiePutsTheTurnOnTheCard() {
        holding()
                .press("6")
                .sees("not for their faces")
                .press("12345")
                .sees("Space score")
                .press("Space")
                .sees("Total: 14", "par 88 ");
    }

    @Test
    void arrowsAndEnterAreEnough() {
        Player.at(world, "dice", "3-hold")
                .press("Enter Up Right Up Right Up Enter ".repeat(5))
                .sees("You scored", "first");
    }

    @Test
    void holdsAreKeptWhenTheRoundIsLeftAndContinued() {
        Player player = Player.at(world, "dice", "5-hold").press("Space").rest().press("2 4 Esc Enter");

        assertThat(player.screen().split("held", -1)).hasSize(3);
    }
}
