package hunch.games.mastermind.view.commands;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hunch.InAWorld;
import hunch.World;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import hunch.text.Language;
import hunch.text.Translator;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExplainTest extends InAWorld {
    private JsonNode explained(String flags) throws IOException {
        return new ObjectMapper()
                .readTree(world.run("solve mastermind --explain --json --strategy knuth " + flags)
                        .out());
    }

    @Test
    void jsonHoldsTheFirstHundredCodesAndEachStepWithWhatItCites() throws IOException {
        JsonNode json = explained("--clue 1111=0,0");
        assertThat(json.get("possible").asInt()).isEqualTo(625);
        assertThat(json.get("codes")).hasSize(100).first().hasToString("\"2222\"");
        assertThat(json.get("complete").asBoolean()).isTrue();
        assertThat(json.get("steps")).isEqualTo(new ObjectMapper().readTree("""
                [{"facts": [{"colour": "1", "atMost": 0},
                            {"colour": "1", "peg": 1, "is": false}, {"colour": "1", "peg": 2, "is": false},
                            {"colour": "1", "peg": 3, "is": false}, {"colour": "1", "peg": 4, "is": false}],
                  "rows": [1], "uses": [], "suppose": false,
                  "text": "The code has no red: row 1 has nothing in place and nothing misplaced."}]"""));
    }

    @Test
    void withOneCodeLeftEveryCellOfTheGridIsStatedOnce() throws IOException {
        List<JsonNode> cells = explained("--clue 1122=1,0 --clue 1344=0,1 --clue 3526=1,2 --clue 1462=1,1")
                .findParents("peg");
        assertThat(cells).hasSize(24).doesNotHaveDuplicates();
        assertThat(cells.stream()
                        .filter(cell -> cell.get("is").asBoolean())
                        .map(cell -> cell.get("peg") + "=" + cell.get("colour").asText()))
                .containsExactlyInAnyOrder("1=3", "2=6", "3=3", "4=2");
    }

    @Test
    void inWordsTheRowsComeFirstAndTheCodesLast() {
        assertThat(world.run("solve mastermind --pegs 2 --colours 3 --clue 11=0,0 --clue 22=1,0 --explain")
                        .out())
                .containsSubsequence(
                        "Row 1: 11 (red, red): 0 black, 0 white",
                        "Step 1. The code has no red: row 1",
                        "Still possible: 23, 32.");
    }

    @Test
    void cluesThatContradictAreNamedAndNotExplained() {
        World.Run run = world.run("solve mastermind --clue 1111=0,0 --clue 1222=4,0 --explain");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("2", "1222=4,0");
    }

    @Test
    void colourCountsThatAreCertainAreStated() {
        assertThat(world.run("solve mastermind --clue 1123=2,0 --explain").out())
                .doesNotContainIgnoringCase("nothing is certain");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "pl", "uz"})
    void aLockRiddleIsSolvedInDigitsWithNoColourNamed(String language) {
        String riddle = "--clue 682=1,0 --clue 614=0,1 --clue 206=0,2 --clue 738=0,0 --clue 780=0,1";
        String out = world.run("solve mastermind --digits --explain --lang " + language + " " + riddle)
                .out();
        Translator words = Translator.of(Language.valueOf(language.toUpperCase(Locale.ROOT)));
        assertThat(out).contains("042").doesNotContainIgnoringCase("colour", "kolor", "rang ");
        for (int colour = 0; colour < Board.MAX_COLOURS; colour++) {
            assertThat(out).doesNotContainPattern("(?iU)\\b" + words.say(Code.colourName(colour)) + "\\b");
        }
    }

    @Test
    void aClueThatDoesNotFitTheBoardNamesTheFlagsThatWouldFitIt() {
        World.Run run = world.run("solve mastermind --clue 548=1,0");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("would fit with --pegs 3 --colours 8");
        assertThat(world.run("solve mastermind --clue 530=0,0").err()).contains("would fit with --digits");
    }
}
