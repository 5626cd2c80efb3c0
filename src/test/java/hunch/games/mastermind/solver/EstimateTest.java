package hunch.games.mastermind.solver;

import static hunch.games.mastermind.solver.Puzzles.board;
import static hunch.games.mastermind.solver.Puzzles.clues;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.base.SeededRandom;
import hunch.coach.Estimate;
import hunch.games.mastermind.Board;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EstimateTest {
    @Test
    void parOnTheHardBoardIsCloseToWhatGoodPlayTakes() {
        Estimate par = Appraisal.of(Position.of(Board.HARD, List.of()), 12).guessesNeeded();
        assertThat(par.exact()).isFalse();
        assertThat(par.amount()).isCloseTo(179_704 / 32_768.0, within(0.1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"4x7", "5x5", "5x8", "4x9-unique"})
    void estimatesStayNearTheExactValues(String name) {
        Board board = board(name);
        SeededRandom random = new SeededRandom(3);
        for (int trial = 0; trial < 10; trial++) {
            Position position = Position.of(board, Puzzles.randomClues(board, 50, random));
            Appraisal exact = new ExactAnalysis(position, 12, Budget.unlimited()).appraise();
            Appraisal estimate = new EstimatedAnalysis(position, 12).appraise();
            assertThat(estimate.guessesNeeded().amount())
                    .isCloseTo(exact.guessesNeeded().amount(), within(0.4));
            assertThat(estimate.best().chance().amount()).isOne();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void chanceWithOneOrTwoGuessesLeftNeedsNoForecast(int left) {
        Position position = Position.of(board("4x7"), clues("1123=0,1"));
        assertThat(new EstimatedAnalysis(position, left).appraise().best().chance())
                .isEqualTo(new ExactAnalysis(position, left, Budget.unlimited())
                        .appraise()
                        .best()
                        .chance());
    }

    @Test
    void searchGivesUpWhenItsBudgetIsSpent() {
        Position start = Position.of(Board.CLASSIC, List.of());
        assertThat(Budget.attempt(() -> new ExactAnalysis(start, 12, new Budget(50_000)).appraise()))
                .isEmpty();
    }

    @Test
    void anEstimateNeverCallsAnUnsafePositionCertain() {
        SeededRandom random = new SeededRandom(8);
        int flattered = 0;
        for (int trial = 0; trial < 150; trial++) {
            Position position = Position.of(Board.CLASSIC, Puzzles.randomClues(Board.CLASSIC, 60, random));
            Prospect estimate = new EstimatedAnalysis(position, 3).appraise().best();
            Estimate truth = new ExactAnalysis(position, 3, Budget.unlimited())
                    .prospectOf(estimate.guess())
                    .chance();
            if (estimate.chance().exact()) {
                assertThat(estimate.chance()).isEqualTo(truth);
            }
            flattered += estimate.chance().amount() > truth.amount() ? 1 : 0;
        }
        assertThat(flattered).isPositive();
    }
}
