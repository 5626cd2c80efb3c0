package hunch.core;

/** One game with all that belongs to it. */
public record GameKit<S>(Rules<S> rules, Coach<S> coach, Narrator<S> narrator) {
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

    /** Replays a round that is known to be legal. */
    public Replay<S> replay(Round round) {
        return Replay.of(rules, round).orElseThrow();
    }
}
