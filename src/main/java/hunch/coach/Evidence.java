package hunch.coach;

import hunch.base.Message;
import java.util.List;
import java.util.Set;

/**
 * The one reason that a card gives.
 *
 * @param proof the steps that prove a fact which the move overlooked
 * @param rows the earlier moves that the reason reads, counted from 1
 */
public record Evidence(Message reason, List<Message> proof, List<Integer> rows) {
    public static Evidence of(Message reason) {
        return new Evidence(reason, List.of(), List.of());
    }

    public static Evidence citing(int row, Message reason) {
        return new Evidence(reason, List.of(), List.of(row));
    }

    /** Returns the rows to highlight on the board: {@link #rows}, counted from 0. */
    public Set<Integer> litRows() {
        return new Hint(reason, rows).litRows();
    }
}
