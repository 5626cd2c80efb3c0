package hunch.ui.screens.review;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.ui.Player;
import hunch.ui.Scene;
import hunch.ui.style.Ink;
import org.junit.jupiter.api.Test;

class ReviewScreenTest extends InAWorld {
    private Player afterARound() {
        return Player.at(world, "mastermind", "classic", World.CODE_3632)
                .press("1122 Enter 1344 Enter 1344 Left Enter Right Enter 3632 Enter")
                .rest();
    }

    @Test
    void itOpensOnTheCardOfTheWorstMove() {
        Scene.named("review")
                .stage(world)
                .hasFocusIn("Guess 4: mistake")
                .sees("The code was", "◆3", "▸4", "Yours", "Better", "↓", "▸ Try it again")
                .reads(
                        "It could not be the code.",
                        "were the code, row 3 would show",
                        "Next time: Check your guess against every row.")
                .doesNotSee("Cost", "Luck");
    }

    @Test
    void aWellChosenMoveIsPraisedAndGetsNoAdvice() {
        afterARound()
                .press("r Home")
                .hasFocusIn("Guess 1: well chosen")
                .seesIn(Ink.GOOD, "A good move.")
                .doesNotSee("Better", "Next time");
    }

    @Test
    void tabTurnsToTheFiguresAndLaterReviewsOpenOnThem() {
        afterARound()
                .press("r Tab")
                .hasFocusIn("Your moves")
                .sees("Cost", "Luck", "0 black, 1 white")
                .seesIn(Ink.BAD, "blunder")
                .reads("Yours cost 1.00 guesses.")
                .doesNotSee("Next time")
                .press("Esc r")
                .sees("Cost")
                .press("End Tab")
                .sees("Guess 3: blunder");
    }

    @Test
    void aClickChoosesAMoveAndOneKeyShowsTheCoachsBoard() {
        Scene.named("review")
                .stage(world)
                .click("◆3")
                .sees("Guess 3: ")
                .press("c")
                .sees("You and the coach");
    }

    @Test
    void keysDoNotWaitForTheCoach() {
        afterARound()
                .holdJobs(true)
                .press("r")
                .sees("The coach is thinking")
                .press("Down Esc")
                .sees("Play again?");
    }

    @Test
    void anotherMoveIsGradedAndARefusalIsExplained() {
        Player player = Scene.named("review-guess").stage(world);

        player.press("25 Enter").sees("Tried", "well chosen").press("2 Enter").sees("Tried", "mistake");
        player.press("50 Enter").sees("already").press("Esc").sees("Next time: Guess the middle");
    }

    @Test
    void aHoldIsTriedWithTheKeysOfTheRound() {
        Scene.named("review-dice")
                .stage(world)
                .press("a Enter")
                .sees("Tried", "keep")
                .press("45 Enter")
                .sees("Tried", "well chosen")
                .doesNotSee("keep");
    }

    @Test
    void aRetryStartsBeforeTheChosenMove() {
        afterARound().press("r Enter").sees("retry", "Guess 3 of 12");
    }

    @Test
    void theLastRowSumsTheRoundUp() {
        afterARound().press("r Tab End").reads("Par is 4.34. Your choices cost 1.", "you took 4.");
    }

    @Test
    void theAnalysisBoardNamesAContradictionTakesACorrectionAndKeepsNoSecret() {
        Player player = Scene.named("analysis-contradiction").stage(world).reads("Row 2 contradicts row 1");

        player.press("Esc")
                .paste("1344=0,1")
                .press("Enter")
                .sees("44 codes fit")
                .press("p")
                .reads("row 2 has");
        player.press("r").sees("Your moves").doesNotSee("The code was", "retry");
        player.press("Esc Esc").reads("These rows are not stored");
        assertThat(world.folder()).doesNotExist();
    }

    @Test
    void theAnalysisBoardCanBeAnyBoard() {
        Player.atMenu(world)
                .open("menu.learn", "menu.analysis")
                .press("b Right Enter 11223 Enter 0 0 Enter")
                .sees("5×6", "243 codes fit");
    }

    @Test
    void aPoorMoveThatTurnedOutWellIsCalledLucky() {
        Player.at(world, "guess", "easy", World.NUMBER_30)
                .press("31 Enter 29 Enter 30 Enter")
                .rest()
                .press("r Tab")
                .reads("better than average, but that was luck.");
    }

    @Test
    void aRepeatedRowIsCalledThat() {
        afterARound()
                .press("r")
                .sees("◆2")
                .reads("It only reused a row.", "It repeats row 2, so its answer was known.");
    }
}
