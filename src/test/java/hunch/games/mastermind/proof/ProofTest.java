package hunch.games.mastermind.proof;

import static hunch.games.mastermind.solver.Puzzles.board;
import static hunch.games.mastermind.solver.Puzzles.clues;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.games.mastermind.Board;
import hunch.text.Language;
import hunch.text.Translator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A proof can be true and still be long or hard to follow. */
class ProofTest {
    private final Translator english = Translator.of(Language.EN);

    private static Proof explain(String rows) {
        return new Deductions(Board.CLASSIC, clues(rows)).explain();
    }

    private static List<Deductions> hundredPositions() {
        SeededRandom random = new SeededRandom(13);
        return Stream.generate(() -> new Deductions(Board.CLASSIC, Positions.draw(Board.CLASSIC, random)))
                .limit(100)
                .toList();
    }

    /** The ceilings are what the prover achieves. A change that finds shorter proofs lowers them. */
    @Test
    void proofsTakeNoMoreEffortThanTheyNeed() {
        int ofEverything = 0;
        int ofOneFact = 0;
        int ofHints = 0;
        for (Deductions position : hundredPositions()) {
            ofEverything += position.explain().effort();
            ofHints += position.mostUseful().map(Proof::effort).orElse(0);
            if (!position.facts().isEmpty()) {
                ofOneFact += position.prove(Lists.last(position.facts()))
                        .orElseThrow()
                        .effort();
            }
        }

        assertThat(ofEverything).isBetween(ofOneFact, 1978);
        assertThat(ofOneFact).isBetween(ofHints, 791);
        assertThat(ofHints).isBetween(1, 282);
    }

    @Test
    void theQuickTestForASuppositionAgreesWithTheProof() {
        assertThat(hundredPositions())
                .anyMatch(Deductions::needsSupposition)
                .allMatch(position ->
                        position.needsSupposition() == (position.explain().hardest() == Technique.SUPPOSITION));
    }

    @Test
    void stepsAreNumberedAndNameThoseThatTheyBuildOn() {
        Proof proof = explain("1111=0,0 5556=0,0 1233=0,3");
        List<String> lines = proof.inFull().stream().map(english::say).toList();

        assertThat(proof.rows()).containsExactly(1, 2, 3);
        assertThat(lines).contains("Step 2. The code has no red: row 1 has nothing in place and nothing misplaced.");
        assertThat(proof.steps()).hasSize(5);
        assertThat(String.join("\n", lines))
                .containsSubsequence("Step 5. ", "(From steps 3, 4.)")
                .endsWith(")");
    }

    @Test
    void anUnfinishedProofEndsBySayingSo() {
        assertThat(new Proof(explain("1111=0,0").steps(), false).inFull())
                .hasSize(3)
                .endsWith(Message.of("proof.incomplete"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '!',
            value = {
                "1234=1,0 1256=1,1 ! Place 3 is not blue. Suppose instead that place 3 is blue:",
                "4453=1,0 6552=0,1 2636=2,0 ! Suppose instead that place 2 is blue:",
                "6362=2,1 5665=1,0 ! Case 1: place 2 is yellow.",
                "1235=1,1 1234=1,2 ! rows 1 and 2 differ only at place 4, and both have as many in place.",
                "1235=2,1 1234=1,2 ! Place 4 is white (5): rows 1 and 2 differ only at place 4, and row 1 has 1 more in place."
            })
    void eachKindOfArgumentIsToldInItsOwnWords(String rows, String words) {
        assertThat(english.say(Names.lines(explain(rows).lines()))).contains(words);
    }

    @Test
    void aPegWithNoColourLeftIsNamedFromOne() {
        Grid grid = Grid.blank(board("2x2")).with(List.of(Fact.isNot(1, 0), Fact.isNot(1, 1)));

        assertThat(Clashes.on(grid, List.of()))
                .extracting(clash -> english.say(Wording.of(clash).get(0).text()))
                .contains("That cannot be: nothing is left for place 2.");
    }

    @Test
    void besideARepeatedColourEachColourIsCounted() {
        assertThat(english.say(Names.amounts(List.of(Fact.atLeast(3, 1), Fact.atLeast(0, 1), Fact.atLeast(0, 2)))))
                .isEqualTo("red twice and blue once");
        assertThat(english.say(Names.amounts(List.of(Fact.atLeast(3, 1), Fact.atLeast(0, 2)))))
                .isEqualTo("a second red and blue");
    }

    @ParameterizedTest
    @CsvSource({"4x6, true", "3x5, true", "4x7, false", "5x6, false"})
    void onlyBoardsUpToTheClassicOneAreAllowedAnyAmountOfWork(String name, boolean unlimited) {
        assertThat(ProofBudget.allowedOn(board(name)).spend(1_000_000)).isEqualTo(unlimited);
    }
}
