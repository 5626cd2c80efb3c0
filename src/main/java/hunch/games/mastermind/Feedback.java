package hunch.games.mastermind;

import hunch.base.Message;

/** The key pegs that answer one guess. */
public record Feedback(int black, int white) {
    /** The key of the message that {@link #asPegs} returns. */
    public static final String AS_PEGS = "mastermind.answer.pegs";

    public Feedback {
        if (black < 0 || white < 0) {
            throw new IllegalArgumentException(black + "," + white);
        }
    }

    /** Reads the form that {@link #toString} writes. */
    public static Feedback parse(String text) {
        int comma = text.indexOf(',');
        return new Feedback(Integer.parseInt(text.substring(0, comma)), Integer.parseInt(text.substring(comma + 1)));
    }

    /**
     * Returns whether this answer can occur with {@code pegs} pegs. All black but one white cannot, since the last peg
     * has no other place to go.
     */
    public boolean canHappenOn(int pegs) {
        return black + white <= pegs && !(black == pegs - 1 && white == 1);
    }

    public Message message() {
        return Message.of("mastermind.answer", black, white);
    }

    /** Returns these key pegs as a message that a screen draws in {@code holes} holes, and that plain mode says in words. */
    public Message asPegs(int holes) {
        return Message.of(AS_PEGS, message(), this, holes);
    }

    @Override
    public String toString() {
        return black + "," + white;
    }
}
