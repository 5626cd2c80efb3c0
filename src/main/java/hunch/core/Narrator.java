package hunch.core;

import java.util.List;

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

    /** How often each face of a die has fallen, the one first; empty in a game without dice. */
    default List<Integer> faceCounts(S state) {
        return List.of();
    }

    /** The pattern of a round's answers, one line each, giving no guess away. */
    List<String> pattern(S state);
}
