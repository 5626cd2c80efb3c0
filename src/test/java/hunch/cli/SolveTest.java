package hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolveTest extends InAWorld {
    @ParameterizedTest
    @CsvSource(
            delimiter = '!',
            value = {
                "mastermind ! {'possible':1296,'guess':'1123','strategy':'optimal'}",
                "mastermind --strategy KNUTH --clue 1122=1,0 --clue 1344=0,1 ! {'possible':44,'guess':'3526','strategy':'knuth'}",
                "mastermind --strategy knuth --secret 3632 ! 'guesses':['1122','1344','3526','1462','3632']}",
                "mastermind --strategy knuth --all ! 'total':5801,'worst':5,'distribution':[1,6,62,533,694]}",
                "mastermind --no-repeats --all ! 'total':1446,",
                "mastermind --clue 1122=1,0 --clue 1344=0,1 --all ! 'total':118,",
                "mastermind --strategy entropy --opening 1111 ! 'guess':'1111'",
                "dice --dice 4 --throws 1 ! {'expected':5.898148",
                "dice ! {'expected':17.665147",
                "dice --showing 5,2,1,5,2 ! 'hold':[5,5]}",
                "dice --showing 1,2,2,5,5 --throws 1 ! 'hold':[2,2,5,5]}"
            })
    void answersAsJson(String arguments, String json) {
        World.Run run = world.run("solve " + arguments + " --json");
        assertThat(run.out()).hasLineCount(1).contains(json.replace('\'', '"'));
        assertThat(run.status()).isZero();
    }

    @Test
    void answersInSentencesWithABarChart() {
        assertThat(world.run("solve mastermind --strategy knuth --all").out())
                .contains(
                        "1296 codes still fit.",
                        "Next guess: 1122 (red, red, yellow, yellow)",
                        "5801",
                        "5  " + "#".repeat(30) + " 694");
        assertThat(world.run("solve dice --showing 1,2,2,5,5").out()).contains("Hold 5 5", "17.833848");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '!',
            value = {
                "--clue 1122=0,0 --clue 3456=1,1 --clue 1111=1,0 --clue 3333=1,0 ! no code fits once clue 3 (1111=1,0)",
                "--clue 1122=3,1 ! clue 1 (1122=3,1)",
                "--clue 1122=0,0 --secret 1345 ! The secret 1345 contradicts the clues.",
                "--pegs 6 --colours 10 --strategy optimal ! Use --strategy knuth, parts or entropy"
            })
    void whatCannotBeDoneEndsWithStatusOne(String arguments, String cause) {
        World.Run run = world.run("solve mastermind --json " + arguments);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(cause).hasLineCount(1);
    }

    @Test
    void aClueWithOnlyItsBlacksKeepsEveryCodeWithThoseBlacks() {
        // Two of the four places are right, and each of the other two has five wrong colours: 6 × 25.
        assertThat(world.run("solve mastermind --clue 1234=2,? --json").out())
                .contains("\"possible\":150,\"guess\":", "\"codes\":[\"1114\",");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve mastermind --explain", "review mastermind"})
    void proofsAndReviewsNeedBothCounts(String command) {
        World.Run run = world.run(command + " --clue 1234=2,?");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("both counts");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1234: 0,0", "1234 -> 0,0", "1234 => 0,0", "1234: black: 0, white: 0"})
    void aColonOrAnArrowMayStandForTheEqualsSign(String clue) {
        assertThat(world.run(InputStream.nullInputStream(), "solve", "mastermind", "--clue", clue)
                        .out())
                .contains("16 codes");
        assertThat(world.run("review mastermind", clue + "\n").out()).contains("16 codes");
    }
}
