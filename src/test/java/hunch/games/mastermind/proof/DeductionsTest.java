package hunch.games.mastermind.proof;

import static hunch.games.mastermind.solver.Puzzles.board;
import static hunch.games.mastermind.solver.Puzzles.clues;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.base.Lists;
import hunch.base.SeededRandom;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.text.Language;
import hunch.text.Translator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeductionsTest {
    private final SeededRandom random = new SeededRandom(11);

    private static void assertSound(Proof proof, List<Code> codes, List<Clue> clues) {
        for (int index = 0; index < proof.steps().size(); index++) {
            Step step = proof.steps().get(index);
            int number = index + 1;
            assertThat(step.uses()).allMatch(use -> use >= 1 && use < number);
            assertThat(step.facts()).isNotEmpty();
            assertThat(step.supposes()).isEqualTo(step.rows().size() > 2);
            List<Code> left =
                    Positions.fitting(codes, Positions.cited(step, clues), Positions.used(step.uses(), proof));
            assertThat(Positions.fitting(left, List.of(), step.facts()).size())
                    .as("step %d of %s: %s", number, clues, step)
                    .isEqualTo(left.size());
        }
    }

    private static Grid reached(Proof proof, Board board) {
        return proof.gridAfter(proof.steps().size(), board);
    }

    @ParameterizedTest
    @CsvSource({
        "2x3, 40",
        "3x4, 100",
        "4x3, 80",
        "4x6, 150",
        "4x6-unique, 80",
        "4x4-unique, 30",
        "3x10, 30",
        "6x2, 40",
        "5x5, 25",
        "5x8, 6"
    })
    void everyStepFollowsFromWhatItCites(String name, int positions) {
        Board board = board(name);
        List<Code> codes = Positions.codes(board);
        for (int trial = 0; trial < positions; trial++) {
            List<Clue> clues = Positions.draw(board, random);
            assertSound(new Deductions(board, clues).explain(), codes, clues);
        }
    }

    @ParameterizedTest
    @CsvSource({"4x6, 200", "4x6-unique, 60", "3x5, 60"})
    void upToTheClassicBoardTheStepsReachEveryCertainFactAboutAPeg(String name, int positions) {
        Board board = board(name);
        List<Code> codes = Positions.codes(board);
        for (int trial = 0; trial < positions; trial++) {
            List<Clue> clues = Positions.draw(board, random);
            List<Code> fitting = Positions.fitting(codes, clues, List.of());
            Deductions deductions = new Deductions(board, clues);
            Proof proof = deductions.explain();
            Grid certain = deductions.certain();
            Grid reached = reached(proof, board);
            assertThat(proof.complete()).isTrue();
            assertThat(deductions.codes(codes.size())).isEqualTo(fitting);
            for (Fact fact : Positions.everyFact(board)) {
                boolean isCertain = fitting.stream().allMatch(code -> Positions.isTrue(fact, code));
                assertThat(certain.holds(fact)).as("%s after %s", fact, clues).isEqualTo(isCertain);
                if (fact.isAboutAPeg()) {
                    assertThat(reached.holds(fact))
                            .as("%s after %s", fact, clues)
                            .isEqualTo(isCertain);
                }
            }
        }
    }

    @Test
    void theProofOfOneFactEndsInItAndHasNoIdleStep() {
        List<Code> codes = Positions.codes(Board.CLASSIC);
        for (int trial = 0; trial < 25; trial++) {
            List<Clue> clues = Positions.draw(Board.CLASSIC, random);
            Deductions deductions = new Deductions(Board.CLASSIC, clues);
            for (Fact fact : deductions.facts()) {
                Proof proof = deductions.prove(fact).orElseThrow();
                assertSound(proof, codes, clues);
                assertThat(Lists.last(proof.steps()).facts())
                        .as("%s after %s", fact, clues)
                        .anyMatch(stated -> stated.implies(fact));
                assertThat(proof.steps().stream()
                                .flatMap(step -> step.uses().stream())
                                .distinct())
                        .as("%s after %s", fact, clues)
                        .hasSize(proof.steps().size() - 1);
            }
        }
    }

    @Test
    void whatIsNotCertainHasNoProof() {
        assertThat(new Deductions(Board.CLASSIC, clues("1122=1,0")).prove(Fact.is(0, 0)))
                .isEmpty();
    }

    @Test
    void rowsThatContradictFitNoCodeAndProveNothing() {
        Deductions deductions = new Deductions(Board.CLASSIC, clues("1111=0,0 1222=4,0"));
        assertThat(deductions.count()).isZero();
        assertThat(deductions.prove(Fact.is(0, 0))).isEmpty();
        assertThatThrownBy(deductions::explain).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void knuthsGameLeavesThePublishedCounts() {
        List<Clue> game = clues("1122=1,0 1344=0,1 3526=1,2 1462=1,1");
        assertThat(IntStream.rangeClosed(0, 4)
                        .map(rows -> new Deductions(Board.CLASSIC, game.subList(0, rows)).count()))
                .containsExactly(1296, 256, 44, 7, 1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '!',
            value = {
                "1334=0,2 ! IS_NOT ! 0 ! 0 ! Place 1 is not red: row 1 has nothing in place.",
                "1256=0,0 ! AT_MOST ! 5 ! 0 ! The code has no black (6): row 1 has nothing in place and nothing misplaced.",
                "1111=2,0 ! AT_LEAST ! 0 ! 2 ! The code has red at least twice: row 1 is all red and has 2 in the code.",
                "1235=1,1 6666=1,0 1234=2,1 ! IS ! 3 ! 3 ! Place 4 is blue: rows 1 and 3 differ only at place 4, and row 3 has 1 more in place."
            })
    void commonPatternsAreSaidInOneSentenceOfTheirOwn(
            String clues, Fact.Kind kind, int colour, int number, String expected) {
        Proof proof = new Deductions(Board.CLASSIC, clues(clues))
                .prove(new Fact(kind, colour, number))
                .orElseThrow();
        assertThat(Translator.of(Language.EN).say(Names.lines(proof.lines()))).isEqualTo(expected);
    }

    @Test
    void onALargeBoardTheWorkRunsOutAndTheProofSaysSo() {
        Board board = board("6x10");
        Deductions deductions = new Deductions(board, clues("730705=2,2 098826=0,3"));
        Proof proof = deductions.explain();
        assertThat(proof.complete()).isFalse();
        assertThat(deductions.facts())
                .anyMatch(reached(proof, board)::holds)
                .anyMatch(fact -> !reached(proof, board).holds(fact));
    }

    @Test
    void anInterruptEndsAProof() {
        Deductions deductions = new Deductions(Board.CLASSIC, clues("2161=0,2 1455=0,1 5633=1,1"));
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(deductions::explain).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }
}
