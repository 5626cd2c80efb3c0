package hunch.core;

import java.util.Optional;

/** One game with all that belongs to it. */
public record GameKit<S>(Rules<S> rules, Hinter<S> hinter, Narrator<S> narrator, Optional<Levels> levels) {
    /** A game without levels. */
    public GameKit(Rules<S> rules, Hinter<S> hinter, Narrator<S> narrator) {
        this(rules, hinter, narrator, Optional.empty());
    }

    /** Whether its choices can be graded. Otherwise it has no par, and its solution stands in for a review. */
    public boolean isCoached() {
        return hinter instanceof Coach;
    }

    /** The coach of a game that {@link #isCoached}. */
    public Coach<S> coach() {
        return (Coach<S>) hinter;
    }

    /** Whether leaving this round would leave something behind: a move, or thinking time where that counts. */
    public boolean wasPlayed(Round round) {
        return round.hasOwnMove() || rules.goal().countsAsPlay(round.millis());
    }

    public String id() {
        return rules.id();
    }

    public Message name() {
        return Message.of(id() + ".name");
    }

    /** "Mastermind · Classic". */
    public Message title(String variant) {
        return Message.of("title", name(), narrator.variant(variant));
    }

    /** "4 guesses". */
    public Message score(int score) {
        return Message.of(id() + ".score", score);
    }

    /** False for a round from a history that was edited until its moves no longer make a finished round. */
    public boolean replaysToItsEnd(Round round) {
        return Replay.of(rules, round).value().flatMap(Replay::outcome).isPresent();
    }

    /** Replays a round that is known to be legal. */
    public Replay<S> replay(Round round) {
        return Replay.of(rules, round).orElseThrow();
    }
}
