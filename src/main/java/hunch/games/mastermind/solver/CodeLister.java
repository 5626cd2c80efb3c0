package hunch.games.mastermind.solver;

import hunch.games.mastermind.Board;
import java.util.Arrays;

/**
 * Lists the packed codes of a board in ascending order. It can skip each code that differs from a lower one only in
 * interchangeable colours. Sets of colours are bit masks.
 */
final class CodeLister {
    private final Board board;
    private final int untried;
    private final int absent;
    private final boolean ascendingPegs;
    private int[] codes = new int[Batch.SIZE];
    private int size;

    private CodeLister(Board board, int untried, int absent, boolean ascendingPegs) {
        this.ascendingPegs = ascendingPegs;
        this.board = board;
        this.untried = untried;
        this.absent = absent;
    }

    static int[] all(Board board) {
        return distinct(board, 0, 0);
    }

    /**
     * Returns the codes of {@code board}, without those that only swap interchangeable colours of a lower code.
     *
     * @param untried the colours that no guess has used; a listed code brings them in lowest first
     * @param absent the colours that no possible code has; if repeats are allowed, the lowest stands for them all
     */
    static int[] distinct(Board board, int untried, int absent) {
        return new CodeLister(board, untried, absent, false).list();
    }

    /** Returns the codes whose pegs are in ascending order: the lowest code of each {@link Family}. */
    static int[] withAscendingPegs(Board board) {
        return new CodeLister(board, 0, 0, true).list();
    }

    private int[] list() {
        extend(0, 0, board.pegs());
        return Arrays.copyOf(codes, size);
    }

    private void extend(int start, int used, int pegsLeft) {
        if (size + Board.MAX_COLOURS > codes.length) {
            Cancellation.check();
            codes = Arrays.copyOf(codes, 2 * codes.length);
        }
        int highEnough = ascendingPegs && start != 0 ? -1 << Packed.lastColour(start) : -1;
        for (int rest = nextColours(used) & highEnough; rest != 0; rest &= rest - 1) {
            int colour = Integer.numberOfTrailingZeros(rest);
            if (pegsLeft == 1) {
                codes[size++] = Packed.append(start, colour);
            } else {
                extend(Packed.append(start, colour), used | (1 << colour), pegsLeft - 1);
            }
        }
    }

    private int nextColours(int used) {
        int known = ((1 << board.colours()) - 1) & ~untried & ~absent;
        int nextUntried = Integer.lowestOneBit(untried & ~used);
        return board.repeats()
                ? known | used | nextUntried | Integer.lowestOneBit(absent)
                : (known & ~used) | nextUntried | Integer.lowestOneBit(absent & ~used);
    }
}
