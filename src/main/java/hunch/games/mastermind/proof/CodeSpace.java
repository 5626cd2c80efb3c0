package hunch.games.mastermind.proof;

import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Computes sets of a board's codes, as bit sets with one bit per code in ascending order. The prover uses them to find
 * by brute force which facts are certain, and from which rows, before it looks for an explanation. Not thread-safe.
 */
final class CodeSpace {
    private final Board board;
    private final Grid blank;
    private final int size;
    private final Map<Fact, BitSet> byFact = new HashMap<>();
    private final Map<Integer, BitSet> byRow = new HashMap<>();
    private final Map<Integer, List<BitSet>> byColour = new HashMap<>();
    private final BitSet legal;

    CodeSpace(Board board) {
        this.board = board;
        this.blank = Grid.blank(board);
        this.size = weight(-1);
        this.legal = everything();
        for (int colour = 0; colour < board.colours() && !board.repeats(); colour++) {
            legal.and(with(Fact.atMost(colour, 1)));
        }
    }

    /** Returns the legal codes that agree with all of {@code facts} and {@code rows}. */
    BitSet fitting(List<Fact> facts, List<Row> rows) {
        BitSet codes = copy(legal);
        facts.forEach(fact -> codes.and(with(fact)));
        return narrowed(codes, rows);
    }

    BitSet narrowed(BitSet codes, List<Row> rows) {
        BitSet left = copy(codes);
        rows.forEach(row -> left.and(byRow.computeIfAbsent(row.number(), unused -> earning(row))));
        return left;
    }

    boolean isCertain(Fact fact, BitSet codes) {
        return !codes.intersects(with(fact.opposite()));
    }

    Code code(int index) {
        StringBuilder digits = new StringBuilder();
        for (int peg = 0; peg < board.pegs(); peg++) {
            digits.append(Code.DIGITS.charAt(index / weight(peg) % board.colours()));
        }
        return new Code(digits.toString());
    }

    private BitSet earning(Row row) {
        BitSet codes = exactly(row.keys().black(), row.places());
        codes.and(exactly(row.total(), row.amounts()));
        return codes;
    }

    private BitSet exactly(int count, List<Fact> claims) {
        List<BitSet> atLeast = byTrueClaims(claims, count + 1);
        atLeast.get(count).andNot(atLeast.get(count + 1));
        return atLeast.get(count);
    }

    private BitSet with(Fact fact) {
        BitSet codes = byFact.get(fact);
        if (codes == null) {
            codes = switch (fact.kind()) {
                case IS -> withColourAt(fact.number(), fact.colour());
                case AT_LEAST ->
                    byColour.computeIfAbsent(
                                    fact.colour(), colour -> byTrueClaims(blank.places(colour), board.pegs() + 1))
                            .get(Math.min(fact.number(), board.pegs() + 1));
                case IS_NOT, AT_MOST -> allBut(with(fact.opposite()));
            };
            byFact.put(fact, codes);
        }
        return codes;
    }

    private BitSet withColourAt(int peg, int colour) {
        BitSet codes = new BitSet(size);
        int run = weight(peg);
        for (int from = colour * run; from < size; from += run * board.colours()) {
            codes.set(from, from + run);
        }
        return codes;
    }

    /**
     * Returns a list whose element n, up to {@code highest}, holds the codes that make at least n of {@code claims}
     * true.
     */
    private List<BitSet> byTrueClaims(List<Fact> claims, int highest) {
        List<BitSet> atLeast = IntStream.rangeClosed(0, highest)
                .mapToObj(count -> count == 0 ? everything() : new BitSet())
                .toList();
        for (Fact claim : claims) {
            for (int count = highest; count > 0; count--) {
                BitSet oneMore = copy(atLeast.get(count - 1));
                oneMore.and(with(claim));
                atLeast.get(count).or(oneMore);
            }
        }
        return atLeast;
    }

    /**
     * Returns the place value of {@code peg} in a code's index: the length of a run of codes that agree up to that peg.
     */
    private int weight(int peg) {
        return (int) Math.pow(board.colours(), board.pegs() - 1 - peg);
    }

    private BitSet everything() {
        return allBut(new BitSet());
    }

    private BitSet allBut(BitSet codes) {
        BitSet others = copy(codes);
        others.flip(0, size);
        return others;
    }

    private static BitSet copy(BitSet codes) {
        return (BitSet) codes.clone();
    }
}
