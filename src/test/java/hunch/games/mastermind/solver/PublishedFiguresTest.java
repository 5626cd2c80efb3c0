package hunch.games.mastermind.solver;

import static hunch.games.mastermind.solver.Puzzles.board;
import static hunch.games.mastermind.solver.Puzzles.clues;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Knuth (1977), Koyama and Lai (1993), and totals that other solvers report. */
class PublishedFiguresTest {
    private static Solver solver(String board, String given, Strategy strategy) {
        return new Solver(Position.of(board(board), clues(given)), strategy, Optional.empty());
    }

    @ParameterizedTest
    @CsvSource({
        "4x6,        KNUTH,   1122,  5801,   5",
        "4x6,        PARTS,   1123,  5668,   6",
        "4x6,        ENTROPY, 1234,  5722,   6",
        "4x6,        OPTIMAL, 1123,  5625,",
        "4x6-unique, OPTIMAL, ,      1446,",
        "3x6,        OPTIMAL, ,      854,",
        "4x4,        OPTIMAL, ,      905,",
        "5x8,        KNUTH,   ,      183966,",
        "5x8,        PARTS,   11223, 181834,",
        "5x8,        ENTROPY, ,      179863,"
    })
    void strategyReachesItsTotal(String board, Strategy strategy, String opening, long total, Integer worst) {
        Solver solver = solver(board, "", strategy);
        Tally tally = solver.playAll();
        assertThat(tally.total()).isEqualTo(total);
        if (opening != null) {
            assertThat(solver.nextGuess()).hasToString(opening);
        }
        if (worst != null) {
            assertThat(tally.worst()).isEqualTo(worst);
        }
    }

    @Test
    void fixedOpeningImprovesEntropyOnTheHardBoard() {
        Position start = Position.of(Board.HARD, List.of());
        Tally tally = new Solver(start, Strategy.ENTROPY, Optional.of(new Code("11223"))).playAll();
        assertThat(tally.total()).isEqualTo(179_704);
        assertThat(tally.worst()).isEqualTo(7);
    }

    @Test
    void knuthHasHisDistribution() {
        assertThat(solver("4x6", "", Strategy.KNUTH).playAll().distribution()).containsExactly(1, 6, 62, 533, 694);
    }

    @Test
    void knuthPlaysTheGameInHisPaper() {
        assertThat(solver("4x6", "", Strategy.KNUTH).play(new Code("3632")))
                .map(Code::digits)
                .containsExactly("1122", "1344", "3526", "1462", "3632");
        List<Clue> game = clues("1122=1,0 1344=0,1 3526=1,2 1462=1,1");
        assertThat(IntStream.rangeClosed(1, 4)
                        .map(turns -> Position.of(Board.CLASSIC, game.subList(0, turns))
                                .size()))
                .containsExactly(256, 44, 7, 1);
    }

    @Test
    void optimalPlayFromTheMiddleOfThatGame() {
        assertThat(solver("4x6", "1122=1,0 1344=0,1", Strategy.OPTIMAL)
                        .playAll()
                        .total())
                .isEqualTo(118);
        assertThat(solver("4x6", "1122=1,0 1344=0,1 3526=1,2", Strategy.OPTIMAL)
                        .playAll()
                        .total())
                .isEqualTo(14);
    }
}
