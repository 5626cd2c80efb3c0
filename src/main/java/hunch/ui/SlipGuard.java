package hunch.ui;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import hunch.ui.keys.Shortcut;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Stands between the keyboard and the windows, and drops the strokes that the player cannot have meant. */
final class SlipGuard {
    /** A held key first repeats within this time. Only what follows tells that from a second press. */
    private static final int FIRST_REPEAT_MILLIS = 750;

    /** A held key's next repeat comes within this time. */
    private static final int NEXT_REPEAT_MILLIS = 110;

    /** The second letter of a word comes within this time. */
    private static final int SECOND_LETTER_MILLIS = 400;

    /** After a pause this long, a letter no longer belongs to the word before it. */
    private static final int WORD_PAUSE_MILLIS = 1500;

    private final Supplier<Optional<HunchWindow>> window;
    private final Predicate<KeyStroke> deliver;
    private KeyStroke last = new KeyStroke(KeyType.Unknown);
    private long lastAt;
    private OptionalLong deadline = OptionalLong.empty();
    private boolean inStrayWord;

    /** {@code deliver} returns whether the stroke did anything. */
    SlipGuard(Supplier<Optional<HunchWindow>> window, Predicate<KeyStroke> deliver) {
        this.window = window;
        this.deliver = deliver;
    }

    /** Takes a stroke with the time at which it reached the process. */
    void accept(KeyStroke stroke, long at) {
        long pause = at - lastAt;
        boolean again = stroke.equals(last);
        settleWaitingStroke(stroke, pause);
        last = stroke;
        lastAt = at;
        if (inStrayWord && pause < WORD_PAUSE_MILLIS && belongsToWord(stroke)) {
            inStrayWord = stroke.getKeyType() != KeyType.Enter;
        } else if (again && pause < FIRST_REPEAT_MILLIS && doubledMillis(stroke) > 0) {
            deadline = pause >= doubledMillis(stroke) ? OptionalLong.of(at + NEXT_REPEAT_MILLIS) : OptionalLong.empty();
        } else if (Shortcut.isCostly(stroke) && beginWord(stroke)) {
            deadline = OptionalLong.of(at + SECOND_LETTER_MILLIS);
        } else {
            pass(stroke);
        }
    }

    /** The next stroke shows whether the one that waits began a word, was a repeat, or was meant. */
    private void settleWaitingStroke(KeyStroke next, long pause) {
        if (deadline.isPresent() && beginWord(last, next)) {
            deadline = OptionalLong.empty();
            inStrayWord = true;
            window.get().ifPresent(top -> top.tellStray(last));
        } else if (next.equals(last) && pause < NEXT_REPEAT_MILLIS && !beginWord(last)) {
            deadline = OptionalLong.empty();
        }
        timeIsUp();
    }

    /** When a stroke that may have been a repeat, or the start of a word, turns out to be a press. */
    OptionalLong deadline() {
        return deadline;
    }

    void timeIsUp() {
        if (deadline.isPresent()) {
            deadline = OptionalLong.empty();
            pass(last);
        }
    }

    private void pass(KeyStroke stroke) {
        inStrayWord = !deliver.test(stroke)
                && stroke.getKeyType() == KeyType.Character
                && Character.isLetterOrDigit(stroke.getCharacter());
    }

    private int doubledMillis(KeyStroke stroke) {
        return window.get().map(top -> top.bindings().doubledMillis(stroke)).orElse(0);
    }

    private boolean beginWord(KeyStroke... strokes) {
        StringBuilder start = new StringBuilder();
        for (KeyStroke stroke : strokes) {
            if (!isLetter(stroke)) {
                return false;
            }
            start.append(Character.toLowerCase(stroke.getCharacter()));
        }
        return window.get().stream()
                .flatMap(top -> top.temptingWords().stream().map(top::say))
                .anyMatch(word -> word.startsWith(start.toString()));
    }

    private static boolean isLetter(KeyStroke stroke) {
        return stroke.getKeyType() == KeyType.Character && Character.isLetter(stroke.getCharacter());
    }

    /** The Enter that ends a word, and the spaces between several, would submit or throw. */
    private static boolean belongsToWord(KeyStroke stroke) {
        return isLetter(stroke)
                || stroke.getKeyType() == KeyType.Enter
                || (stroke.getKeyType() == KeyType.Character && " ,.'`’-".indexOf(stroke.getCharacter()) >= 0);
    }
}
