package hunch.plain;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import org.junit.jupiter.api.Test;

/** The promised transcripts, to the letter. What the player types is not echoed into a pipe. */
class TranscriptTest extends InAWorld {
    private static final String STANDING =
            "Time: 0:00. Practice rounds set no best score. %s You beat the coach! Game code: ";

    private String output(String arguments, String input) {
        World.Run run = world.run(arguments, input);
        assertThat(run.status()).isZero();
        assertThat(run.err()).isEmpty();
        return run.out().replaceAll("[0-9A-Z]{4}-[0-9A-Z]{4}-[0-9A-Z]{4}", "CODE");
    }

    @Test
    void numberGuessing() {
        assertThat(output("guess --seed " + World.NUMBER_30, "2\n50\n25\n30\nn\n"))
                .isEqualTo("""
                Welcome to the Number Guessing Game!
                I'm thinking of a number between 1 and 100.
                After each guess I'll tell you whether my number is greater or less.

                Please select the difficulty level:
                1. Easy (10 chances)
                2. Medium (5 chances)
                3. Hard (3 chances)

                Enter your choice:\s
                Great! You have selected the Medium difficulty level.
                You have 5 chances to guess the correct number.
                Let's start the game!

                Enter your guess: Incorrect! The number is less than 50.

                Enter your guess: Incorrect! The number is greater than 25.

                Enter your guess: Congratulations! You guessed the correct number in 3 attempts.
                %sCODE
                Play again? (y/n)
                """.formatted(STANDING.formatted("Mostly luck: even perfect play wins only 31%.")));
    }

    @Test
    void oneAttemptIsSingularAndALossShowsTheNumber() {
        String hard = "guess --difficulty HARD --seed " + World.NUMBER_30;
        assertThat(output(hard, "30\n")).contains("in 1 attempt.\n");
        assertThat(output(hard, "1\n2\n3\n"))
                .containsPattern("than 3\\.\nThe number was 30\\.\nTime: .*\nPlay again\\? \\(y/n\\)\n$");
    }

    @Test
    void mastermind() {
        assertThat(output("mastermind --seed " + World.CODE_1234, "red red yellow yellow\n1234\nn\n"))
                .contains("Colours: 1 red, 2 yellow, 3 green, 4 blue, 5 white, 6 black\n")
                .endsWith("""
                Guess 1 of 12: 1. red red yellow yellow: 1 black, 1 white
                Guess 2 of 12: 2. red yellow green blue: 4 black, 0 white
                Congratulations! You broke the code in 2 guesses.
                %sCODE
                The code was: red yellow green blue
                Play again? (y/n)
                """.formatted(STANDING.formatted("Bravo: every move well chosen, with good luck.")));
    }

    @Test
    void diceInPolish() {
        assertThat(output("dice --lang pl --seed " + World.DICE_15225, "5\nn\n"))
                .isEqualTo("""
                Ile kostek chcesz rzucić?(3 - 10)
                Kostka 1: 1
                Kostka 2: 5
                Kostka 3: 2
                Kostka 4: 2
                Kostka 5: 5
                Liczba uzyskanych punktów: 14
                Jeszcze raz? (t/n)
                """);
    }

    @Test
    void anotherRoundThrowsTheSameDiceWithoutAsking() {
        assertThat(output("dice", "3\ny\nn\n"))
                .matches(
                        "How many dice\\? \\(3 - 10\\)\n(Die 1: \\d\nDie 2: \\d\nDie 3: \\d\nPoints: \\d+\nPlay again\\? \\(y/n\\)\n){2}");
    }

    @Test
    void aRefusalGoesToStandardErrorAndThePromptIsRepeated() {
        World.Run run = world.run("dice", "2\n11\nfive\n\n");
        assertThat(run.out()).isEqualTo("How many dice? (3 - 10)\n".repeat(5));
        assertThat(run.err()).isEqualTo("Enter a whole number from 3 to 10.\n".repeat(3));
        assertThat(run.status()).isZero();
    }
}
