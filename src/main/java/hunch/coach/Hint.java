package hunch.coach;

import hunch.base.Message;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A hint or warning that is shown to the player during a round.
 *
 * @param rows the rows of the board that the hint refers to, counted from 1
 */
public record Hint(Message text, List<Integer> rows) {
    public Hint {
        rows = List.copyOf(rows);
    }

    public static Hint of(Message text) {
        return new Hint(text, List.of());
    }

    /** Returns the rows to highlight on the board: {@link #rows}, counted from 0. */
    public Set<Integer> litRows() {
        return rows.stream().map(row -> row - 1).collect(Collectors.toSet());
    }
}
