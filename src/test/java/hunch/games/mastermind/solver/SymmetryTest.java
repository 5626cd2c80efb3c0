package hunch.games.mastermind.solver;

import static hunch.games.mastermind.solver.Puzzles.board;
import static hunch.games.mastermind.solver.Puzzles.clues;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SymmetryTest {
    @Test
    void classicBoardHasFiveOpenings() {
        assertThat(Position.of(Board.CLASSIC, List.of()).symmetry().distinctGuesses())
                .containsExactly(0x1111, 0x1112, 0x1122, 0x1123, 0x1234);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "4x6;1122=1,0",
                "4x6;1234=0,2",
                "4x6;1122=0,0 3344=1,1",
                "5x4;11223=1,2",
                "3x8-unique;123=0,0",
                "4x7-unique;1234=1,3",
                "4x7-unique;1234=1,1 2156=0,2"
            })
    void lowestGuessForEachWayToSplitIsKept(String name, String given) {
        Board board = board(name);
        PlainSolver plain = new PlainSolver(board);
        List<Code> codes = plain.fitting(clues(given));
        Map<Map<Feedback, Long>, Code> lowestBySizes = new HashMap<>();
        for (Code guess : plain.fitting(List.of())) {
            lowestBySizes.putIfAbsent(
                    codes.stream()
                            .collect(Collectors.groupingBy(
                                    code -> PlainSolver.score(code, guess), Collectors.counting())),
                    guess);
        }
        int[] kept = Position.of(board, clues(given)).symmetry().distinctGuesses();
        assertThat(Arrays.stream(kept).mapToObj(Packed::toCode)).containsAll(lowestBySizes.values());
    }
}
