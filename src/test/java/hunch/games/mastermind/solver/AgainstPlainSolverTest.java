package hunch.games.mastermind.solver;

import static hunch.games.mastermind.solver.Puzzles.board;
import static hunch.games.mastermind.solver.Puzzles.clues;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.SeededRandom;
import hunch.coach.Estimate;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AgainstPlainSolverTest {
    private final SeededRandom random = new SeededRandom(2);

    @ParameterizedTest
    @CsvSource({
        "2x6,36",
        "2x10,16",
        "3x3,27",
        "3x5,20",
        "4x3,24",
        "5x2,32",
        "6x2,24",
        "4x5,10",
        "2x7-unique,24",
        "3x6-unique,20",
        "4x4-unique,24",
        "4x6-unique,12",
        "5x5-unique,14"
    })
    void searchFindsWhatTryingEverythingFinds(String name, int mostCodes) {
        Board board = board(name);
        PlainSolver plain = new PlainSolver(board);
        for (int trial = 0; trial < 8; trial++) {
            List<Clue> clues = Puzzles.randomClues(board, mostCodes - trial / 2, random);
            List<Code> codes = plain.fitting(clues);
            Position position = Position.of(board, clues);
            Solver solver = new Solver(position, Strategy.OPTIMAL, Optional.empty());
            assertThat(solver.nextGuess()).as("%s", clues).isEqualTo(plain.choose(codes, Strategy.OPTIMAL));
            assertThat(solver.playAll().total()).as("%s", clues).isEqualTo(plain.total(codes));
            for (int left = 1; left <= 4; left++) {
                checkAppraisal(plain, codes, position, left);
            }
        }
    }

    private void checkAppraisal(PlainSolver plain, List<Code> codes, Position position, int left) {
        Appraisal appraisal = Appraisal.of(position, left);
        Code best = plain.choose(codes, guess -> plain.total(codes, guess) - 1000 * plain.wins(codes, left, guess));
        Code other = Puzzles.anyCode(position.board(), random);
        assertThat(appraisal.guessesNeeded()).isEqualTo(Estimate.exactly((double) plain.total(codes) / codes.size()));
        assertThat(appraisal.best()).isEqualTo(prospect(plain, codes, left, best));
        assertThat(appraisal.prospectOf(other, position, left)).isEqualTo(prospect(plain, codes, left, other));
    }

    private static Prospect prospect(PlainSolver plain, List<Code> codes, int left, Code guess) {
        double size = codes.size();
        return new Prospect(
                guess,
                Estimate.exactly(plain.total(codes, guess) / size),
                Estimate.exactly(plain.wins(codes, left, guess) / size));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2x10", "3x7", "4x4", "5x3", "6x2", "3x8-unique", "4x5-unique", "5x5-unique"})
    void heuristicsPlayWholeBoardsAsDefined(String name) {
        Board board = board(name);
        PlainSolver plain = new PlainSolver(board);
        for (Strategy strategy : List.of(Strategy.KNUTH, Strategy.PARTS, Strategy.ENTROPY)) {
            Tally tally = new Solver(Position.of(board, List.of()), strategy, Optional.empty()).playAll();
            assertThat(tally.total()).as("%s", strategy).isEqualTo(plain.playAll(plain.fitting(List.of()), strategy));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"3x10", "4x7", "5x4", "6x3", "4x8-unique", "5x6-unique", "6x6-unique"})
    void heuristicsChooseAsDefinedInTheMiddleOfGames(String name) {
        Board board = board(name);
        PlainSolver plain = new PlainSolver(board);
        for (int mostCodes : new int[] {6, 12, 25, 50, 100, 300}) {
            List<Clue> clues = Puzzles.randomClues(board, mostCodes, random);
            for (Strategy strategy : List.of(Strategy.KNUTH, Strategy.PARTS, Strategy.ENTROPY)) {
                assertThat(new Solver(Position.of(board, clues), strategy, Optional.empty()).nextGuess())
                        .as("%s %s", strategy, clues)
                        .isEqualTo(plain.choose(plain.fitting(clues), strategy));
            }
        }
    }
}
