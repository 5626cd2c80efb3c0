package hunch.games.mastermind.proof;

import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Sets of a board's codes, one bit for each in ascending order. They say what is certain, and which rows make it so,
 * before any words are looked for. One thread at a time may use it.
 */
final class CodeSpace {
    private final Board board;
    private final Grid blank;
    private final int size;
    private final Map<Fact, BitSet> byFact = new HashMap<>();
    private final Map<Integer, BitSet> byRow = new HashMap<>();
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

    /** The codes that agree with these facts and these rows. */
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
        BitSet codes = withTrue(row.places(), row.keys().black(), row.keys().black());
        codes.and(withTrue(row.amounts(), row.total(), row.total()));
        return codes;
    }

    private BitSet with(Fact fact) {
        BitSet codes = byFact.get(fact);
        if (codes == null) {
            codes = switch (fact.kind()) {
                case IS -> withColourAt(fact.number(), fact.colour());
                case AT_LEAST -> withTrue(blank.places(fact.colour()), fact.number(), board.pegs());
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

    /** The codes that make from {@code least} to {@code most} of the claims true. */
    private BitSet withTrue(List<Fact> claims, int least, int most) {
        BitSet[] atLeast = new BitSet[Math.max(least, most) + 2];
        Arrays.setAll(atLeast, count -> count == 0 ? everything() : new BitSet());
        for (Fact claim : claims) {
            for (int count = atLeast.length - 1; count > 0; count--) {
                BitSet oneMore = copy(atLeast[count - 1]);
                oneMore.and(with(claim));
                atLeast[count].or(oneMore);
            }
        }
        atLeast[least].andNot(atLeast[most + 1]);
        return atLeast[least];
    }

    /** How many codes in a row share their pegs up to this one. */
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
