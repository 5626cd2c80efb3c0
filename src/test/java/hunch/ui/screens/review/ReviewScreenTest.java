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
    void theResultAndTheShareTextGiveTheAccuracyOnceItIsKnown() {
        Player player = Player.at(world, "guess", "easy", World.NUMBER_30)
                .holdJobs(true)
                .press("50 Enter 70 Enter 30 Enter")
                .rest();

        player.sees("Play again?").doesNotSee("Accuracy");
        player.holdJobs(false)
                .reads("Accuracy 85%: costly play, good luck.")
                .press("s")
                .reads("3 attempts Accuracy 85%, luck +3.80.");
    }

    @Test
    void itOpensOnTheWorstMoveAndSaysWhy() {
        afterARound()
                .press("r")
                .hasFocusIn("Your moves")
                .sees("Why it cost 1.00 guesses", "The code was", "◆2", "0 black, 1 white")
                .seesIn(Ink.BAD, "blunder")
                .reads(
                        "You asked what the rows had already told you.",
                        "in row 2.",
                        "Next time: Note what each row rules out");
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

        player.press("25 Enter").sees("25: best").press("2 Enter").sees("2: mistake");
        player.press("50 Enter").sees("already").press("Esc").sees("Next time: Guess the middle");
    }

    @Test
    void aHoldIsTriedWithTheKeysOfTheRound() {
        Scene.named("review-dice")
                .stage(world)
                .press("a Enter")
                .reads("hold none:")
                .press("45 Enter")
                .reads("You tried hold ▐");
    }

    @Test
    void aRetryStartsBeforeTheChosenMove() {
        afterARound().press("r Enter").sees("retry", "Guess 3 of 12");
    }

    @Test
    void theLastRowSumsTheRoundUp() {
        afterARound().press("r End").reads("Par is 4.34. Your choices cost 1.", "you took 4.");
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
                .press("r")
                .reads("better than average, but that was luck.");
    }
}
