package hunch.coach;

import hunch.base.Message;
import java.util.List;
import java.util.stream.Stream;

/**
 * The sentences that explain what one move did, such as how it shows a habit.
 *
 * @param proof the steps that prove a fact which the move overlooked
 * @param rows the earlier moves that the sentences refer to, counted from 1
 */
public record Evidence(List<Message> claims, List<Message> proof, List<Integer> rows) {
    public static final Evidence NONE = of();

    public static Evidence of(Message... claims) {
        return new Evidence(List.of(claims), List.of(), List.of());
    }

    public static Evidence citing(int row, Message claim) {
        return new Evidence(List.of(claim), List.of(), List.of(row));
    }

    /** Returns a copy of this evidence with {@code first} placed before the other claims. */
    public Evidence after(Message first) {
        return new Evidence(Stream.concat(Stream.of(first), claims.stream()).toList(), proof, rows);
    }
}
