package hunch.games.mastermind.solver;

import static hunch.games.mastermind.solver.Puzzles.board;
import static hunch.games.mastermind.solver.Puzzles.clues;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
    private static final Position CLASSIC = Position.of(Board.CLASSIC, List.of());

    @ParameterizedTest
    @ValueSource(strings = {"1111=0,0 1111=1,0", "1234=3,1", "1234=4,1", "1234=0,9", "1111=0,1"})
    void contradictingCluesLeaveNoCodeToSolveFor(String given) {
        Position position = Position.of(Board.CLASSIC, clues(given));
        assertThat(position.size()).isZero();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Solver(position, Solver.defaultFor(position), Optional.empty()));
    }

    @ParameterizedTest
    @EnumSource(Strategy.class)
    void winningClueLeavesItsCode(Strategy strategy) {
        Solver solver = new Solver(Position.of(Board.CLASSIC, clues("3632=4,0")), strategy, Optional.empty());
        assertThat(solver.nextGuess()).hasToString("3632");
        assertThat(solver.playAll()).isEqualTo(new Tally(1, 1, List.of(1)));
    }

    @ParameterizedTest
    @EnumSource(Strategy.class)
    void gamesPlayedOneByOneAddUpToTheTally(Strategy strategy) {
        List<Clue> clues = clues("1123=0,1 4455=1,0");
        Solver solver = new Solver(Position.of(Board.CLASSIC, clues), strategy, Optional.of(new Code("1123")));
        long total = 0;
        for (Code secret : new PlainSolver(Board.CLASSIC).fitting(clues)) {
            List<Code> game = solver.play(secret);
            assertThat(game).startsWith(new Code("1123")).endsWith(secret);
            total += game.size();
        }
        assertThat(solver.playAll().total()).isEqualTo(total);
    }

    @Test
    void positionHoldsOnlyLegalCodesThatFit() {
        Position position = Position.of(Board.EASY, clues("1234=2,0"));
        assertThat(position.contains(new Code("1256"))).isTrue();
        assertThat(Stream.of("1255", "1243", "1257", "125", "111111111256").map(Code::new))
                .noneMatch(position::contains);
    }

    @Test
    void secretMustFitTheClues() {
        Solver solver = new Solver(Position.of(Board.CLASSIC, clues("1111=0,0")), Strategy.KNUTH, Optional.empty());
        assertThatIllegalArgumentException().isThrownBy(() -> solver.play(new Code("1234")));
    }

    @Test
    void optimalIsTheDefaultOnlyWhereItIsQuick() {
        assertThat(Solver.defaultFor(CLASSIC)).isEqualTo(Strategy.OPTIMAL);
        assertThat(Solver.defaultFor(Position.of(Board.HARD, List.of()))).isEqualTo(Strategy.ENTROPY);
        assertThat(Solver.defaultFor(Position.of(board("4x7"), List.of()))).isEqualTo(Strategy.ENTROPY);
        assertThat(Solver.defaultFor(Position.of(Board.HARD, clues("11223=0,2 34456=1,1 73328=3,0"))))
                .isEqualTo(Strategy.OPTIMAL);
    }

    @Test
    void optimalIsRefusedPastItsLimit() {
        Position hard = Position.of(Board.HARD, List.of());
        assertThat(Solver.canSolveOptimally(Position.of(board("4x7"), List.of())))
                .isTrue();
        assertThat(Solver.canSolveOptimally(hard)).isFalse();
        assertThatIllegalArgumentException().isThrownBy(() -> new Solver(hard, Strategy.OPTIMAL, Optional.empty()));
    }

    @Test
    void progressRunsFromNothingToAll() {
        Solver solver = new Solver(CLASSIC, Strategy.PARTS, Optional.empty());
        assertThat(solver.progress()).isZero();
        solver.playAll();
        assertThat(solver.progress()).isOne();
    }

    /** Either job would run for a long time; the interrupt comes once it is under way. */
    @ParameterizedTest
    @CsvSource({"6x9,KNUTH", "3x10,OPTIMAL"})
    void interruptEndsTheWorkAndItsThreads(String name, Strategy strategy) throws InterruptedException {
        Solver solver = new Solver(Position.of(board(name), List.of()), strategy, Optional.empty());
        FutureTask<Tally> work = new FutureTask<>(solver::playAll);
        Thread thread = new Thread(work);
        thread.start();
        while (solver.progress() == 0 && thread.isAlive()) {
            Thread.yield();
        }
        thread.interrupt();
        assertThatThrownBy(work::get).hasCauseInstanceOf(CancellationException.class);
        for (Thread other : Thread.getAllStackTraces().keySet()) {
            if (other.getName().equals(Workers.THREAD_NAME)) {
                assertThat(other.isDaemon()).isTrue();
                other.join();
            }
        }
        assertThat(solver.progress()).isLessThan(0.9);
    }
}
