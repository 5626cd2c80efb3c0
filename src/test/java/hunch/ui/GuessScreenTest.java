package hunch.ui;

import hunch.InAWorld;
import hunch.World;
import hunch.ui.style.Ink;
import org.junit.jupiter.api.Test;

class GuessScreenTest extends InAWorld {
    private Player medium() {
        return Player.at(world, "guess", "medium", World.NUMBER_30);
    }

    @Test
    void answersTakeTilesAwayAndHintsCrossThemOut() {
        Player player = medium().hasFocusIn("Guess 1 of 5").seesIn(Ink.BLUE, "73");

        player.press("50 Enter")
                .sees("The number is less than 50.", "still possible: 49")
                .seesIn(Ink.SPENT, "73")
                .seesIn(Ink.CYAN, "50▼")
                .seesIn(Ink.BLUE, "37");
        player.press("h h")
                .sees("It is even.", "still possible: 24", "36")
                .doesNotSee("37")
                .seesIn(Ink.BAD, "×");
    }

    @Test
    void arrowsAndEnterAreEnough() {
        medium().press("Up Enter Up Up Left Enter Right Enter")
                .sees("50▼", "29▲")
                .reads("in 3 attempts");
    }

    @Test
    void afterAnAnswerTheArrowsStayAmongThePossibleNumbers() {
        medium().press("20 Enter" + " Up".repeat(12) + " Enter").sees("greater than 21.");
    }

    @Test
    void theFirstClickChoosesANumberAndTheSecondGuessesIt() {
        medium().click("30")
                .seesIn(Ink.YELLOW, "30▌")
                .sees("Guess 1 of 5")
                .click("30▌")
                .reads("in 1 attempt");
    }

    @Test
    void badInputGetsItsReasonAndCostsNoChance() {
        Player player = medium().press("50 Enter");

        player.press("50 Enter").sees("already tried 50");
        player.press("0 Enter").sees("0 is out of range");
        player.press("-5 Enter").sees("-5 is out of range");
        player.press("1.5 Enter").sees("\"1.5\" is not a number");
        player.press("Enter").sees("Type a number first");
        player.press("&").sees("\"&\" is not a digit");
        player.press("35 Backspace").sees("4 left", "guess: 3 ");
    }

    @Test
    void aWordIsNoSeriesOfShortcuts() {
        medium().press("50 Enter then Enter").sees("Guess 2 of 5").doesNotSee("It is even", "Give this round up?");
    }

    @Test
    void aPastedNumberWaitsForEnterAndAnythingElseIsRefused() {
        medium().paste("quit now? hint\r\n50\r\n30\n")
                .sees("not one number")
                .paste("1".repeat(1 << 20))
                .sees("too long")
                .paste("３０\n")
                .sees("Guess 1 of 5", "guess: 30 ")
                .press("Enter")
                .reads("in 1 attempt");
    }

    @Test
    void aLostRoundShowsItsNumber() {
        Scene.named("guess-lost")
                .stage(world)
                .sees("The number was 30.", "Play again?")
                .doesNotSee("Congratulations");
    }

    @Test
    void theWelcomeLeadsToTheChosenDifficulty() {
        Scene.named("guess-choice")
                .stage(world)
                .reads("Welcome to the Number Guessing Game!")
                .press("3 Enter")
                .sees("Guess 1 of 3");
    }
}
