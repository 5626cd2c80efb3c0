package hunch.games.mastermind.view.board;

import hunch.base.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * How a board uses its room. Played rows are as large as will let every one of them stay in sight.
 *
 * @param across the columns, which stay as they are while the rows shrink
 * @param played the size of the played rows
 * @param ends the size of the secret and of the row being filled
 */
record BoardScale(Across across, PegSize played, PegSize ends) {
    /** The columns for the rows' numbers. */
    static final int NUMBERS = 3;

    /** A size is worth starting at only if this many rows can be played at it. */
    private static final int WORTHWHILE_ROWS = 3;

    /** Where an answer stands in words. */
    enum Words {
        BESIDE,
        /** Under its key pegs, on the board itself. */
        BELOW,
        NOWHERE
    }

    /**
     * What there is to show.
     *
     * @param words the width of the longest answer in words
     * @param waiting the rows that are still to be played, besides the one being filled
     */
    record Contents(int pegs, int words, boolean secret, int played, boolean entry, int waiting) {
        int rows(PegSize playedSize, PegSize ends, int playedRows) {
            return (secret ? ends.height + 1 : 0) + playedRows * playedSize.rowPitch + (entry ? ends.height + 1 : 0);
        }
    }

    /** The widths of a row's parts. */
    record Across(Contents contents, PegSize size, int keyPitch, Words words) {
        /** From the board's left edge. */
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

    /** The best first: taller pegs, then words beside the board. Words are given up only where nothing else fits. */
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
                // The ends stay round while the played rows go flat, but never dwarf them.
                boolean inKeeping = ends == played || ends.width <= PegSize.ROUND.width;
                if (inKeeping && contents.rows(played, ends, contents.played()) <= height) {
                    return Optional.of(new BoardScale(across, played, ends));
                }
            }
        }
        return Optional.empty();
    }
}
