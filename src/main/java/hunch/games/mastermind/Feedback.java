package hunch.games.mastermind;

import hunch.base.Message;

/** The key pegs that answer one guess. */
public record Feedback(int black, int white) {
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

    @Override
    public String toString() {
        return black + "," + white;
    }
}
