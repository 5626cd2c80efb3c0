package hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hunch.InAWorld;
import hunch.World;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewCommandsTest extends InAWorld {
    private JsonNode json(String arguments) throws IOException {
        World.Run run = world.run(arguments + " --json");
        assertThat(run.err()).isEmpty();
        return new ObjectMapper().readTree(run.out());
    }

    /** Each case gives the arguments and then the card of the last row, with a bar between its lines. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "--clue 4444=1,0 # mistake|Too few colours.|Better: 1244.|It tested 1 colour; the better guess tests 3.|Next time: Test more different colours at once.",
                "--difficulty hard --clue 56641=0,4 --clue 14265=0,3 --clue 65436=2,1 # mistake|An exception to the method.|Better: 11553.|It could leave 12 codes; the better guess, 8 at most.",
                "--clue 6133=1,0 --clue 6542=1,0 --clue 5553=0,1 # mistake|An exception to the method.|Better: 4443.|It could leave 9 codes; the better guess, 5 at most.",
                "--clue 4661=0,3 --clue 1246=2,2 # well chosen|Good: just what the method asks.|Whatever the answer, at most 8 of the 44 codes are left."
            })
    void aCardArguesForOneMove(String arguments, String card) {
        assertThat(world.run("review mastermind --plain " + arguments).out())
                .contains("): " + card.replace("|", "\n   ") + "\n      Possible codes:");
    }

    @Test
    void aGameAtARealBoardAddsUpAndStoresNothing() throws IOException {
        JsonNode review = json("review mastermind --clue 1122=1,0 --clue 1344=0,1 --clue 1344=0,1");

        assertThat(review.get("par").asDouble()).isEqualTo(5625.0 / 1296);
        assertThat(review.get("needed").asDouble()).isCloseTo(118.0 / 44, within(1e-9));
        assertThat(review.get("used").asInt() + review.get("needed").asDouble())
                .isCloseTo(
                        review.get("par").asDouble()
                                + review.get("cost").asDouble()
                                - review.get("luck").asDouble(),
                        within(1e-9));
        assertThat(review.get("accuracy").isNull()).isTrue();
        assertThat(review.at("/moves/0/groups")).hasToString("[256,256,256,208,114,96,36,32,20,16,4,1,1]");
        assertThat(review.at("/moves/0/habit").isNull()).isTrue();
        assertThat(review.at("/moves/2/habit").asText()).isEqualTo("reshuffled");
        assertThat(review.at("/moves/2/why").asText()).contains("It only reused a row.", "It repeats row");
        assertThat(world.folder()).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1122=2,0 | 1 | Row 2 contradicts row 1",
                "12345=1,0 | 2 | Row 2: A guess needs 4 pegs",
                "1237=1,0 | 2 | Row 2: ",
                "1234=3,2 | 2 | Row 2: "
            })
    void aClueThatCannotBeRightIsNamedByItsRow(String clue, int status, String message) {
        World.Run run = world.run("review mastermind --clue 1122=1,0 --clue " + clue);

        assertThat(run.status()).isEqualTo(status);
        assertThat(run.err()).contains(message);
    }

    @Test
    void theHistoryGivesTheIdsThatTheReviewTakes() throws IOException {
        world.run("guess --difficulty easy --seed " + World.NUMBER_30, "50\n70\n30\n");
        world.time.pass(Duration.ofMinutes(1));
        world.run("dice --dice 5", "n\n");

        JsonNode rounds = json("history").get("rounds");
        String id = rounds.at("/1/id").asText();

        assertThat(rounds.findValuesAsText("game")).containsExactly("dice", "guess");
        assertThat(rounds.at("/1/accuracy").asDouble()).isCloseTo(100 * 5.8 / 6.8, within(1e-9));
        assertThat(json("review").get("game").asText()).isEqualTo("dice");
        assertThat(json("review " + id).at("/moves/1/grade").asText()).isEqualTo("blunder");
        assertThat(world.run("history").out())
                .contains(id + "  2026-12-25  Number Guessing · Easy · practice: 3 attempts, accuracy 85%");
        assertThat(world.run("review " + id).out())
                .contains("It could not be the number.")
                .endsWith("Accuracy: 85%.\n");
    }

    @Test
    void aRoundThatIsNotThereCannotBeReviewed() {
        assertThat(world.run("review")).isEqualTo(new World.Run(1, "", "No finished rounds yet.\n"));
        assertThat(world.run("review abc").err()).startsWith("No finished round has the id \"abc\".");
    }

    @Test
    void thePlainAnalysisBoardTakesCorrectionsAndGivesHints() {
        World.Run run = world.run(
                "review mastermind", "1122=1,0\n1122=2,0\nhint\n2: 1344=0,1\nexplain\nhint\nhint\n3632=4,0\n");

        assertThat(run.err())
                .isEqualTo("Row 2 contradicts row 1: no code fits both. Check their key pegs.\n".repeat(2));
        assertThat(run.out())
                .containsSubsequence(
                        "256 codes still fit.", "44 codes still fit.", "row 2 ", "Best guess: ", "you took 3.");
    }

    @Test
    void anotherMoveIsGradedAtThePlayAgainPrompt() {
        World.Run run =
                world.run("guess --difficulty easy --seed " + World.NUMBER_30, "50\n70\n30\ntry 2 25\ntry 2 50\ntry\n");

        assertThat(run.out())
                .containsSubsequence(
                        "2 of 3 well chosen, with good luck.",
                        "25: well chosen",
                        "no move was better",
                        "Groups after 25: 24, 24, 1.");
        assertThat(run.err().lines()).hasSize(2);
    }

    @Test
    void anAccuracyThatWasSharedIsInTheHistoryToo() {
        World.win(world.session(), world.session().rounds().fresh(World.variant("guess", "easy")));
        assertThat(world.run("history").out()).doesNotContain("accuracy");

        world.run("share");

        assertThat(world.run("history").out()).contains("accuracy");
    }
}
