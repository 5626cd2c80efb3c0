package hunch.plain;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.core.Round;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlainFeaturesTest extends InAWorld {
    @Test
    void theMenuLeadsToAGameAndBackToItsBestScore() {
        World.Run run = world.run("", "dice\nsingle throws\n4\nn\nbest scores\nquit\n");
        assertThat(run.out())
                .contains("1. Number Guessing\n2. Mastermind\n3. Dice\n")
                .containsPattern("Dice · 4 dice\n  Unaided: \\d+ points? \\(2026-12-25\\)");
    }

    @Test
    void theMenuDesignsABoardAndChangesTheLanguageAtOnce() {
        assertThat(world.run("", "2\ncustom\n3\n9\n7\nn\n").out())
                .contains("3 pegs in 9 colours within 7 guesses. No colour may repeat.");
        assertThat(world.run("", "language\npolski\n").out()).endsWith("Twój wybór: \n");
        assertThat(world.run("scores").out()).startsWith("Nie ma jeszcze rekordów.");
    }

    @Test
    void startingAGameWithoutAVariantOffersItsSavedRound() {
        world.run("mastermind --difficulty hard", "11223\nhint\n");
        String out = world.run("mastermind", "y\n").out();
        assertThat(out)
                .contains("Mastermind · Hard, guess 2.", "1. red red yellow yellow green: ", "still fit.")
                .endsWith("Guess 2 of 12: \n");
        assertThat(world.run("mastermind --difficulty hard").out()).doesNotContain("Continue");
    }

    @Test
    void decliningASavedRoundLosesIt() {
        world.run("mastermind --difficulty hard", "11223\n");
        assertThat(world.run("mastermind", "n\n").out()).endsWith("Guess 1 of 12: \n");
        assertThat(world.history()).singleElement().matches(Round::givenUp);
    }

    @Test
    void hintsComeInThreeSteps() {
        World.Run run = world.run("mastermind --seed " + World.CODE_1234, "5656\n" + "hint\n".repeat(4));
        assertThat(run.out())
                .containsSubsequence(
                        "256 codes still fit.",
                        "The code has no white (5) or black (6): row 1 has nothing in place and nothing misplaced.",
                        "Best guess: ");
        assertThat(run.err()).isEqualTo("There are no more hints for this move.\n");
    }

    @Test
    void holdModeIsPlayedByFaces() {
        World.Run run = world.run(
                "dice --dice 5 --hold --seed " + World.DICE_15225, "hint\n6\n5 5\nnone\n" + "all\n".repeat(4));
        assertThat(run.out())
                .containsSubsequence(
                        "Turn 1 of 5, throw 1 of 3: 1 5 2 2 5 (14 points)",
                        "Best: hold 5-5. This turn then averages about 18.",
                        "Turn 5 ends",
                        "You scored");
        assertThat(run.err()).startsWith("You can hold only dice that are on the table");
        assertThat(world.history().get(0).moves())
                .startsWith("throw", "hint", "hold:25", "hold:", "throw", "hold:12345");
    }

    @Test
    void theReviewEndsWithItsSumAndLeadsToARetry() {
        String out = world.run("guess --difficulty easy --seed " + World.NUMBER_30, "50\n70\n30\nreview\nretry\n")
                .out();
        assertThat(out)
                .containsSubsequence(
                        "2. 70 (less): blunder",
                        "Better: 25.",
                        "Guess 1 had shown that the number is less than 50.",
                        "Next time: Guess inside the range that is left.",
                        "Par is 5.80. Your choices cost 1.00, luck saved 3.80: you took 3.\n",
                        "from move 2",
                        "Incorrect! The number is less than 50.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '!',
            value = {
                "medium ! 50 hint 30 ! Par is a 31.0% chance to win. Your choices cost 0.0%, luck added 37.1%, hints added 31.9%: you won.",
                "hard ! 50 25 37 ! Par is a 7.0% chance to win. Your choices cost 0.0%, luck cost 7.0%: you lost.",
                "easy ! 50 31 28 resign ! you used 3 guesses and still needed 1.50 more."
            })
    void theSumNamesHelpAndWhatWasStillNeeded(String difficulty, String moves, String sum) {
        String input = moves.replace(' ', '\n') + "\nreview\n";
        assertThat(world.run("guess --difficulty " + difficulty + " --seed " + World.NUMBER_30, input)
                        .out())
                .contains(sum);
    }

    @Test
    void theShareTextGivesNoGuessAndItsCodePlaysTheSameRound() {
        String out = world.run("mastermind --seed " + World.CODE_1234, "1122\n1234\nshare\n")
                .out();
        String shared = out.substring(out.indexOf("Hunch · "), out.lastIndexOf("Play again"));
        assertThat(shared)
                .matches(
                        "Hunch · Mastermind · Classic · practice\n2 guesses 🟩🟩 97%\n[0-9A-Z-]{20,40}\nhunch play [0-9A-Z-]{14}\n");
        String code = shared.substring(shared.indexOf("play "))
                .strip()
                .toLowerCase(Locale.ROOT)
                .replace('-', ' ');
        assertThat(world.run(code, "1234\n").out()).contains("in 1 guess.");
    }

    @Test
    void aDailyExtendsTheStreakAndCanBeReviewedFromTheHistory() {
        assertThat(world.run("daily GUESS", "98\n").out()).contains("Daily streak: 1 day.");
        assertThat(world.run("daily").out())
                .contains("week of 2026-12-21: Fri", "1. Number Guessing (finished)", "2. Mastermind (not played)");
        assertThat(world.run("", "history\n1\n").out())
                .contains("1. 2026-12-25 Number Guessing · Easy · daily: 1 attempt", "you took 1.");
    }

    @Test
    void theComputerFindsANumberAndStoresNothing() {
        assertThat(world.run("guess --codebreaker", "less\n>\ncorrect\nn\n").out())
                .containsSubsequence("is 50.", "is 25.", "is 37.", "Found it in 3 guesses!");
        assertThat(world.folder()).doesNotExist();
    }

    @Test
    void contradictingAnswersAreTracedToTheSecretAndCorrected() {
        World.Run run = world.run("guess --codebreaker", "<\n" + ">\n".repeat(6) + "secret 70\n1\n>\n");
        assertThat(run.out())
                .containsSubsequence(
                        "Your answers contradict",
                        "Answer 1, to 50, should have been \"greater\", not \"less\".",
                        "My guess 8 is 75.");
    }

    @Test
    void anAnswerThatCannotHappenIsRefused() {
        World.Run run = world.run("mastermind --codebreaker", "3 1\n4 black, 0 white\n");
        assertThat(run.err()).isEqualTo("\"3 black, 1 white\" cannot happen with 4 pegs.\n");
        assertThat(run.out()).contains("Found it in 1 guess!");
    }

    @Test
    void theSameGuessTwiceIsRemarkedOnWithoutANewPrompt() {
        World.Run run = world.run("mastermind --seed " + World.CODE_1234, "1122\n1122\n1234\nn\n");

        assertThat(run.err()).isEqualTo("You had already tried 1122 in row 1, so that guess told you nothing new.\n");
        assertThat(run.out()).contains("in 3 guesses");
    }

    @ParameterizedTest
    @ValueSource(strings = {"puzzle", "dice --dice 3"})
    void helpNamesOnlyTheCommandsThatWork(String command) {
        assertThat(world.run(command, "help\n").out()).contains("review, share").doesNotContain("retry", "train");
    }
}
