package hunch.terminal;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * Turns the characters that a terminal sends into Lanterna's key strokes. It takes one character at a time and never
 * blocks. After an incomplete sequence, the caller waits up to {@link #patienceMillis} for more input, and then calls
 * {@link #timeIsUp}.
 */
public final class InputDecoder {
    private static final char ESCAPE = 0x1B;
    private static final char BELL = 0x07;
    private static final String PASTE_START = "[200~";
    private static final String PASTE_END = ESCAPE + "[201~";
    private static final int LONGEST_SEQUENCE = 32;

    /** The wait after an Esc character: short enough to feel instant, long enough for the rest of an arrow key. */
    private static final int LONE_ESCAPE_MILLIS = 30;

    private static final int UNFINISHED_MILLIS = 500;

    private enum State {
        GROUND,
        AFTER_ESCAPE,
        SEQUENCE,
        /** Inside a terminal's reply that runs up to a terminator, all of which is ignored. */
        REPLY,
        PASTE,
        /** Inside a paste that was already reported as too long. */
        LONG_PASTE
    }

    private final Consumer<KeyStroke> listener;
    private final StringBuilder held = new StringBuilder();
    private State state = State.GROUND;
    private char previous;

    public InputDecoder(Consumer<KeyStroke> listener) {
        this.listener = listener;
    }

    public void feed(char letter) {
        switch (state) {
            case GROUND -> ground(letter);
            case AFTER_ESCAPE -> afterEscape(letter);
            case SEQUENCE -> sequence(letter);
            case REPLY -> reply(letter);
            case PASTE, LONG_PASTE -> paste(letter);
        }
        previous = letter;
    }

    /** Returns how long to wait for more input before calling {@link #timeIsUp}, or empty if nothing is pending. */
    public OptionalInt patienceMillis() {
        return state == State.GROUND
                ? OptionalInt.empty()
                : OptionalInt.of(state == State.AFTER_ESCAPE ? LONE_ESCAPE_MILLIS : UNFINISHED_MILLIS);
    }

    public void timeIsUp() {
        if (state == State.AFTER_ESCAPE) {
            listener.accept(new KeyStroke(KeyType.Escape));
        } else if (state == State.PASTE) {
            listener.accept(new Paste(Optional.of(held.toString())));
        }
        enter(State.GROUND);
    }

    private void enter(State next) {
        state = next;
        held.setLength(0);
    }

    private void ground(char letter) {
        if (letter == ESCAPE) {
            enter(State.AFTER_ESCAPE);
        } else if (!Character.isISOControl(letter)) {
            listener.accept(new KeyStroke(letter, false, false));
        } else if (letter != '\n' || previous != '\r') {
            Sequences.control(letter).ifPresent(listener);
        }
    }

    private void afterEscape(char letter) {
        if (letter == '[' || letter == 'O') {
            enter(State.SEQUENCE);
            held.append(letter);
        } else if ("]P_^".indexOf(letter) >= 0) {
            enter(State.REPLY);
        } else if (letter == '\t') {
            // The Linux console sends Shift-Tab as Alt-Tab.
            enter(State.GROUND);
            listener.accept(new KeyStroke(KeyType.ReverseTab));
        } else if (isIgnoredAfterEscape(letter)) {
            enter(State.GROUND);
        } else {
            // Treat this as Esc followed by a key. tmux holds Esc back for half a second and sends it with the next
            // key, which looks the same as Alt with that key.
            timeIsUp();
            ground(letter);
        }
    }

    /**
     * Returns whether Esc followed by {@code letter} is dropped. That covers Alt with Backspace or a letter other than
     * q, which are habits from the shell, and the backslash that ends a terminal's reply.
     */
    private static boolean isIgnoredAfterEscape(char letter) {
        return (Character.isLetter(letter) && letter != 'q') || "\b\177\\".indexOf(letter) >= 0;
    }

    private void sequence(char letter) {
        if (letter < ' ') {
            enter(State.GROUND);
            ground(letter);
            return;
        }
        held.setLength(Math.min(held.length(), LONGEST_SEQUENCE));
        String sequence = held.append(letter).toString();
        if (sequence.equals(PASTE_START)) {
            enter(State.PASTE);
        } else if (Sequences.isComplete(sequence)) {
            enter(State.GROUND);
            Sequences.meaning(sequence).ifPresent(listener);
        }
    }

    private void reply(char letter) {
        if (letter == BELL || (letter == '\\' && previous == ESCAPE)) {
            enter(State.GROUND);
        } else if (letter < ' ' && letter != ESCAPE) {
            enter(State.GROUND);
            ground(letter);
        }
    }

    private void paste(char letter) {
        held.append(letter);
        int textLength = held.length() - PASTE_END.length();
        if (textLength >= 0 && held.indexOf(PASTE_END, textLength) >= 0) {
            held.setLength(textLength);
            timeIsUp();
        } else if (textLength >= Paste.LONGEST) {
            if (state == State.PASTE) {
                listener.accept(new Paste(Optional.empty()));
            }
            state = State.LONG_PASTE;
            // Keep the last few characters, since they may be the start of the sequence that ends the paste.
            held.delete(0, textLength);
        }
    }
}
