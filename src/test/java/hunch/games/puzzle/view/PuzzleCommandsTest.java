package hunch.games.puzzle.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hunch.InAWorld;
import hunch.World;
import hunch.core.Round;
import hunch.games.puzzle.PuzzleBoard;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleCommandsTest extends InAWorld {
    private JsonNode json(String arguments) throws IOException {
        return new ObjectMapper().readTree(world.run(arguments + " --json").out());
    }

    private JsonNode firstOfLevel(int level) throws IOException {
        return json("worksheet --seed 5 --count 1 --level " + level).at("/puzzles/0");
    }

    @Test
    void aRightAnswerPrintsSolved() throws IOException {
        World.Run run = world.run(
                "puzzle --level 4 --seed 5", firstOfLevel(4).get("solution").asText() + "\nn\n");
        assertThat(run.out()).containsSubsequence("Puzzle · Level 4", "Row 1: ", "Your answer: Solved");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void aWrongAnswerIsShownARowThatItContradictsAndThenTheProof() throws IOException {
        String firstRow = firstOfLevel(4).at("/clues/0/guess").asText();
        World.Run run = world.run("puzzle --level 4 --seed 5", "12\n" + firstRow + "\nreview\nshare\nn\n");
        assertThat(run.err()).isEqualTo("A guess needs 4 pegs; this one has 2.\n");
        assertThat(run.out())
                .containsSubsequence(
                        "Row 1 rules out " + firstRow + ": with that code it would have got 4 black, 0 white",
                        "The code was: ",
                        "Step 1. ",
                        "All is known")
                .doesNotContainIgnoringCase("solved");
    }

    @Test
    void aPuzzleIsContinuedWithItsHintsAndCountsInTheRecords() throws IOException {
        String first = world.run("puzzle --level 2", "hint\nhint\n").out();
        Round saved = world.session().rounds().saves().get(0);
        String solution = ((PuzzleBoard) saved.variant())
                .puzzle(saved.deal().seed())
                .solution()
                .digits();
        assertThat(world.run("puzzle", solution + "\nn\n").out())
                .contains(first.substring(first.indexOf("Step 2. "), first.lastIndexOf("Your answer")), "Solved");
        assertThat(json("stats").at("/stats/puzzle/3x4/won").asInt()).isEqualTo(1);
        assertThat(json("scores").at("/best/puzzle/3x4").has("hinted")).isTrue();
        assertThat(world.run("stats").out()).contains("Puzzle · 3×4", "Average time: 0:00.");
        assertThat(world.run("review").out()).containsSubsequence("Row 1: ", "Step 1. ", "the code is " + solution);
        assertThat(json("review").get("solution")).hasSizeGreaterThan(4);
    }

    @Test
    void thePlainMenusOfferPuzzlesByNameAndKeepTheirNumbers() {
        assertThat(world.run("", "puzzle\n2\n").out()).containsSubsequence("3. Dice", "4. Daily", "Puzzle · Level 2");
        assertThat(world.run("daily", "puzzle\n").out())
                .contains("3. Dice", "Puzzle · 4×6 · daily")
                .doesNotContain("4. ");
    }

    @Test
    void aWorksheetHasNoPuzzleTwiceAndRepeatsWithItsSeed() throws IOException {
        JsonNode puzzles = json("worksheet --level 1 --count 30 --seed 1").get("puzzles");
        assertThat(puzzles)
                .hasSize(30)
                .extracting(puzzle -> puzzle.get("clues").toString())
                .doesNotHaveDuplicates();
        assertThat(json("worksheet --level 1 --count 30 --seed 1").get("puzzles"))
                .isEqualTo(puzzles);
        assertThat(world.folder()).doesNotExist();
    }

    @Test
    void aWorksheetsGameCodeOpensItsPuzzleAndItsSolutionsComeLast() throws IOException {
        JsonNode puzzle = firstOfLevel(3);
        String solution = puzzle.get("solution").asText();
        assertThat(world.run("play " + puzzle.get("code").asText(), solution + "\n")
                        .out())
                .contains("Solved");
        assertThat(world.run("worksheet --seed 5 --count 1").out())
                .containsSubsequence("Puzzle 1", "_  _  _", "Solutions")
                .endsWith(String.join("  ", solution.split("")) + "     "
                        + puzzle.get("code").asText() + "\n");
    }

    @ParameterizedTest
    @CsvSource({
        "puzzle --level 11, 2, 1 to 10",
        "worksheet --count 0, 2, 1 to 100",
        "worksheet --level 5-2, 2, 5 to 10",
        "worksheet --level 1 --count 100, 1, Level 1 has only"
    })
    void whatCannotBeHadIsRefusedWithTheReason(String arguments, int status, String reason) {
        World.Run run = world.run(arguments);
        assertThat(run.status()).isEqualTo(status);
        assertThat(run.err()).contains(reason);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aRangeOfLevelsRisesAndTheSolutionsStartOnANewPage() throws IOException {
        assertThat(json("worksheet --level 2-5 --count 7 --seed 1").findValues("level"))
                .extracting(JsonNode::asInt)
                .containsExactly(2, 3, 3, 4, 4, 5, 5);
        assertThat(world.run("worksheet --level 2-5 --count 4").out())
                .containsSubsequence("Puzzle 4", "\f", "Solutions");
    }

    @Test
    void theHtmlPageNeedsNothingElseAndGivesItsReasons() throws IOException {
        String page = world.run("worksheet --level 3 --count 1 --seed 5 --html").out();
        assertThat(page)
                .startsWithIgnoringCase("<!doctype html>")
                .containsSubsequence(
                        "Puzzle 1", "Solutions", firstOfLevel(3).get("code").asText())
                .contains("Step 1. ")
                .doesNotContain("<script", "<link", "src=", "http", "{{");
    }

    @ParameterizedTest
    @CsvSource({"en, &#183;", "pl, Rozwi&#261;zania", "uz, &#699;"})
    void theHtmlPageIsAsciiWithCharacterReferences(String language, String reference) {
        String page = world.run("worksheet --level 3 --count 1 --seed 5 --html --lang " + language)
                .out();

        assertThat(page).isASCII().contains(reference);
    }
}
