package hunch.core;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Chooses the messages that describe one game, for the screens that all games share. */
public interface Narrator<S> {
    Message variant(String variant);

    Message rules(String variant);

    /** How far an unfinished round has come: "guess 4". */
    Message progress(S state);

    /** A move that is about to be made. */
    Message move(S before, String move);

    /** What the latest move brought. */
    Message answer(S after);

    /** The sentence with which a round closes. */
    Message result(S state);

    /**
     * How to count what chance has dealt, so that the statistics can show whether it is fair.
     *
     * @param field names the shares in JSON
     * @param counts how often each of the equally likely draws has come up in a round
     */
    record DrawTally<S>(String field, Function<S, List<Integer>> counts) {}

    default Optional<DrawTally<S>> drawTally() {
        return Optional.empty();
    }

    /** The pattern of a round's answers, one line each, giving no guess away. */
    List<String> pattern(S state);
}
