package hunch.games.mastermind.view.board;

import hunch.base.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The sizes at which a board is drawn. Played rows get the largest size at which all of them stay visible.
 *
 * @param across the horizontal layout, which stays the same while the rows shrink
 * @param played the peg size of the played rows
 * @param ends the peg size of the secret and of the row being filled
 */
record BoardScale(Across across, PegSize played, PegSize ends) {
    /** The width of the column of row numbers. */
    static final int NUMBERS = 3;

    /** The number of played rows that must fit at a peg size for that size to be considered. */
    private static final int WORTHWHILE_ROWS = 3;

    /** The place where a row's answer is written out in words. */
    enum Words {
        BESIDE,
        /** The words go under the row's key pegs, on the board itself. */
        BELOW,
        NOWHERE
    }

    /**
     * The parts that a board has to show.
     *
     * @param words the width of the longest answer in words
     * @param waiting the number of rows still to be played, not counting the row being filled
     */
    record Contents(int pegs, int words, boolean secret, int played, boolean entry, int waiting) {
        int rows(PegSize playedSize, PegSize ends, int playedRows) {
            return (secret ? ends.height + 1 : 0) + playedRows * playedSize.rowPitch + (entry ? ends.height + 1 : 0);
        }
    }

    /** The horizontal layout of a row: the widths of its pegs, key pegs and words. */
    record Across(Contents contents, PegSize size, int keyPitch, Words words) {
        /** Returns the column at which the key pegs start, counted from the board's left edge. */
        int keysAt() {
            return contents.pegs() * size.columnPitch + 2;
        }

        int boardWidth() {
            int keys = contents.pegs() * keyPitch - (keyPitch == 2 ? 1 : 0);
            return keysAt() + (words == Words.BELOW ? Math.max(keys, contents.words()) : keys) + 1;
        }

        int width() {
            return NUMBERS + boardWidth() + (words == Words.BESIDE ? 1 + contents.words() : 0);
        }
    }

    static BoardScale fit(Contents contents, int width, int height) {
        List<Across> choices = choices(contents, height);
        for (Across across : choices) {
            Optional<BoardScale> scale = across.width() <= width ? down(across, height) : Optional.empty();
            if (scale.isPresent()) {
                return scale.get();
            }
        }
        return new BoardScale(Lists.last(choices), PegSize.FLAT, PegSize.FLAT);
    }

    /**
     * Returns the horizontal layouts to try, best first. Taller pegs are preferred, then words beside the board.
     * Layouts without words come last.
     */
    private static List<Across> choices(Contents contents, int height) {
        List<Across> choices = new ArrayList<>();
        int rows = Math.min(WORTHWHILE_ROWS, contents.played() + contents.waiting());
        for (PegSize size : PegSize.values()) {
            if (size.height == 1 || contents.rows(size, size, rows) <= height) {
                for (Words words : contents.words() == 0 ? Set.of(Words.NOWHERE) : EnumSet.allOf(Words.class)) {
                    size.keyPitches(words == Words.NOWHERE)
                            .forEach(pitch -> choices.add(new Across(contents, size, pitch, words)));
                }
            }
        }
        choices.sort(Comparator.comparing((Across choice) -> choice.words() == Words.NOWHERE)
                .thenComparing(choice -> -choice.size().rowPitch)
                .thenComparing(Across::words));
        return choices;
    }

    private static Optional<BoardScale> down(Across across, int height) {
        Contents contents = across.contents();
        for (PegSize played : across.size().orSmaller()) {
            if (played == PegSize.FLAT && across.words() == Words.BELOW) {
                break;
            }
            for (PegSize ends : EnumSet.range(across.size(), played)) {
                // The secret and the entry row may be larger than the played rows, but then no wider than ROUND.
                boolean inKeeping = ends == played || ends.width <= PegSize.ROUND.width;
                if (inKeeping && contents.rows(played, ends, contents.played()) <= height) {
                    return Optional.of(new BoardScale(across, played, ends));
                }
            }
        }
        return Optional.empty();
    }
}
