package hunch.core;

import hunch.base.Message;
import hunch.coach.Coach;
import hunch.coach.Hints;
import hunch.coach.Lesson;
import java.util.List;
import java.util.Optional;

/**
 * One game, as a record of its parts. A game that lacks a feature leaves that optional part empty.
 *
 * @param id names the game in files, commands and message keys
 * @param codeNumber the game's number in game codes, from 0 to 7; it must never change
 * @param coach grades the player's choices; a game without one shows its solution instead of a review
 * @param secrets lets a person choose the secret, for a friend or for the computer to find
 */
public record Game<S extends State<S>>(
        String id,
        int codeNumber,
        Goal goal,
        Variants<S> variants,
        Hints<S> hints,
        List<Lesson<S>> lessons,
        Optional<Coach<S>> coach,
        Optional<Secrets<S>> secrets,
        Optional<Matches<S>> matches,
        Optional<Levels> levels) {
    public Message name() {
        return Message.of(id + ".name");
    }

    /** Formats {@code score} with the game's unit, such as "4 guesses". */
    public Message score(int score) {
        return Message.of(id + ".score", score);
    }

    /** Returns {@code variant}, which must belong to this game, typed with this game's state class. */
    public Variant<S> typedVariant(Variant<?> variant) {
        return variants.find(variant.id()).orElseThrow();
    }

    /**
     * Returns whether {@code round} counts as played: the player made a move or, in a game scored by time, spent long
     * enough looking at it.
     */
    public boolean wasPlayed(Round round) {
        return round.hasOwnMove() || goal.countsAsPlay(round.millis());
    }

    /** Replays a round that is known to be legal. */
    public Replay<S> replay(Round round) {
        return Replay.start(typedVariant(round.variant()), round.deal().seed())
                .playAll(round.moves())
                .orElseThrow();
    }
}
