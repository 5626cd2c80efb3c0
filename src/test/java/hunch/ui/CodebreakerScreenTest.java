package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.ui.style.Ink;
import org.junit.jupiter.api.Test;

class CodebreakerScreenTest extends InAWorld {
    private Player numbers() {
        return CodebreakerScenes.at(world, "guess", "easy");
    }

    private Player pegs() {
        return CodebreakerScenes.at(world, "mastermind", "classic");
    }

    @Test
    void noAnswerIsChosenBeforehand() {
        numbers().press("Enter").sees("No answer is chosen", "My guess 1").seesIn(Ink.YELLOW, "50▌");
        pegs().press("10 Enter Enter").sees("No answer is chosen", "My guess 2");
    }

    @Test
    void anAnswerCanBeTakenBackEvenAfterTheNumberWasFound() {
        numbers()
                .press("u")
                .sees("no answer to take back")
                .press("> Enter = Enter")
                .sees("Found it in 2 guesses!")
                .press("u")
                .sees("My guess 2", "Is it 75?");
        assertThat(world.history()).isEmpty();
    }

    @Test
    void theSecretPointsToTheWrongAnswerWhichIsThenCorrected() {
        Player player = numbers().press("Down Enter" + " Up Enter".repeat(6)).hasFocusIn("Something is wrong");

        player.press("75 Enter").reads("Answer 1, to 50, should have been \"greater\"");
        player.press("Enter").sees("Correct answer 1").press("Enter").sees("Is it 75?");
        player.press("Right Enter").sees("Found it in 8 guesses!", "Play again?");
    }

    @Test
    void aClickOnAnEarlierAnswerCorrectsItAndEscLeavesItAlone() {
        Player player = numbers().press("Up Enter Up Enter");

        player.click("greater than 50")
                .sees("Correct answer 1", "Is it 50?")
                .press("Esc")
                .sees("My guess 3");
    }

    @Test
    void answersTypedWhileTheComputerThinksAreTakenInOrder() {
        pegs().holdJobs(true)
                .send("10\r01\r40\r")
                .holdJobs(false)
                .sees("1 black, 0 white", "0 black, 1 white", "Found it in 3");
    }

    @Test
    void anAnswerThatCannotHappenIsNeverSent() {
        pegs().press("31").sees("3 black, 1 white").press("Enter").sees("No answer is chosen", "My guess 1");
    }

    @Test
    void theArrowsPassOverAnswersThatCannotHappen() {
        pegs().press("Down Right Right Down Down")
                .sees("2 black, 2 white")
                .press("Down")
                .sees("3 black, 0 white");
    }

    @Test
    void aPastedAnswerObeysItsLabelsAndWaitsForEnter() {
        pegs().paste("2 white 1 black")
                .seesIn(Ink.ACCENT, "1 black, 2 white")
                .sees("My guess 1")
                .press("Enter")
                .sees("My guess 2");
    }

    @Test
    void theMouseChoosesAnAnswerAndThenSendsIt() {
        pegs().seesIn(Ink.TEXT, "yellow")
                .click("●●○○")
                .sees("2 black, 2 white", "My guess 1")
                .click("●●○○")
                .sees("My guess 2");
    }

    @Test
    void answersAreNotThrownAwayUnasked() {
        numbers()
                .press("Up Enter n")
                .sees("End this round?")
                .press("Enter")
                .sees("My guess 2")
                .press("Esc Right Enter")
                .sees("Friends");
    }
}
