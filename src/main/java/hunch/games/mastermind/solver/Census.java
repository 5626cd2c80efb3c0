package hunch.games.mastermind.solver;

import hunch.games.mastermind.Board;

/** How many codes of a position have each feature that a deduction could speak of. Pegs and colours count from 0. */
public final class Census {
    private final int size;
    private final int[][] byPegAndColour;
    private final int[][] byColourAndTimes;

    Census(Board board, int[] codes) {
        size = codes.length;
        byPegAndColour = new int[board.pegs()][board.colours()];
        byColourAndTimes = new int[board.colours()][board.pegs() + 2];
        for (int code : codes) {
            Cancellation.check();
            int[] times = new int[board.colours()];
            for (int peg = 0; peg < board.pegs(); peg++) {
                int colour = Packed.colourAt(code, peg, board.pegs());
                byPegAndColour[peg][colour]++;
                byColourAndTimes[colour][++times[colour]]++;
            }
        }
    }

    public int size() {
        return size;
    }

    public int withColourAt(int peg, int colour) {
        return byPegAndColour[peg][colour];
    }

    public int withAtLeast(int colour, int times) {
        return times == 0 ? size : byColourAndTimes[colour][times];
    }

    public int withExactly(int colour, int times) {
        return withAtLeast(colour, times) - withAtLeast(colour, times + 1);
    }
}
