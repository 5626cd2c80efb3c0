package hunch.core;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/**
 * The rules of one game, as pure functions over an immutable state {@code S}.
 *
 * <p>Variants and moves pass as language-neutral text, so that a round can be stored and replayed. What a seed and a
 * move mean is therefore fixed for ever.
 */
public interface Rules<S> {
    String id();

    /** Stands for this game in game codes, from 0 to 7, and may never change. */
    int codeNumber();

    Goal goal();

    /** Every variant. Game codes hold a place in this list, so it may only grow at its end. */
    List<String> variants();

    /** Whether {@link #variants} lists this one. */
    default boolean has(String variant) {
        return variants().contains(variant);
    }

    /** Those that the game offers ready-made, as opposed to any that a player designs. */
    default List<String> standardVariants() {
        return variants();
    }

    String defaultVariant();

    /** The variant of this date's daily. Stored dailies are checked against it, so it may never change. */
    String dailyVariant(LocalDate date);

    /** False where a round is luck alone, so that there is no skill to follow over time. */
    default boolean hasChoices(String variant) {
        return true;
    }

    S start(String variant, SeededRandom random);

    /** Makes a move in a round that is not over. */
    Result<S> play(S state, String move);

    /** Notes that one more hint was asked for; the {@link Coach} says what it is. */
    Result<S> askHint(S state);

    /** The same position as the player knows it, with everything hidden drawn afresh. */
    S redraw(S state, SeededRandom random);

    /** The guesses used or the points made so far. */
    int score(S state);

    /** Empty while the round goes on. */
    Optional<Outcome> outcome(S state);

    /** Empty in a game that is for one player alone. */
    default Optional<Multiplayer<S>> multiplayer() {
        return Optional.empty();
    }
}
