package hunch.core;

import hunch.base.Message;
import hunch.coach.Coach;
import hunch.coach.Hints;
import hunch.coach.Lesson;
import java.util.List;
import java.util.Optional;

/**
 * One game, as a record of its parts. An optional part is there whole or not at all.
 *
 * @param id names the game in files, commands and message keys
 * @param codeNumber stands for the game in game codes, from 0 to 7, and may never change
 *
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

    /** A score with its unit: "4 guesses". */
    public Message score(int score) {
        return Message.of(id + ".score", score);
    }

    /** One of this game's variants, with the type of its states restored. */
    public Variant<S> own(Variant<?> variant) {
        return variants.find(variant.id()).orElseThrow();
    }

    /** Whether the round has a move of the player's, or enough thinking time in a game where time is the result. */
    public boolean wasPlayed(Round round) {
        return round.hasOwnMove() || goal.countsAsPlay(round.millis());
    }

    /** Replays a round that is known to be legal. */
    public Replay<S> replay(Round round) {
        return Replay.start(own(round.variant()), round.deal().seed())
                .playAll(round.moves())
                .orElseThrow();
    }
}
