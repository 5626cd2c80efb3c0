package hunch.games.mastermind.proof;

import hunch.games.mastermind.Board;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * All the {@code IS} and {@code AT_LEAST} claims that a board allows, built once because every pattern loops over them.
 */
record BoardClaims(Board board, List<List<Fact>> byColour, List<List<Fact>> byPeg, List<Fact> amounts) {
    static BoardClaims on(Board board) {
        List<List<Fact>> byColour =
                listed(board.colours(), colour -> listed(board.pegs(), peg -> Fact.is(peg, colour)));
        List<List<Fact>> byPeg = listed(board.pegs(), peg -> listed(board.colours(), colour -> Fact.is(peg, colour)));
        int most = board.repeats() ? board.pegs() : 1;
        return new BoardClaims(
                board,
                byColour,
                byPeg,
                listed(board.colours() * most, index -> Fact.atLeast(index / most, index % most + 1)));
    }

    private static <T> List<T> listed(int count, IntFunction<T> item) {
        return IntStream.range(0, count).mapToObj(item).toList();
    }
}
