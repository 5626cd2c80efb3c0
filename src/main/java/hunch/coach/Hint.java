package hunch.coach;

import hunch.base.Message;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Something that helps with a round.
 *
 * @param rows the rows of the board that it reads, from 1
 */
public record Hint(Message text, List<Integer> rows) {
    public Hint {
        rows = List.copyOf(rows);
    }

    public static Hint of(Message text) {
        return new Hint(text, List.of());
    }

    /** The rows that the advice reads, counted from 0 as a board does. */
    public Set<Integer> litRows() {
        return rows.stream().map(row -> row - 1).collect(Collectors.toSet());
    }
}
