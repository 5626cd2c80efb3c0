package hunch.ui;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Stands between the keyboard and the windows, and drops the strokes that the player cannot have meant. */
final class SlipGuard {

    /** A held key first repeats within this time. Only what follows tells that from a second press. */
    private static final int FIRST_REPEAT_MILLIS = 750;

    /** A held key's next repeat comes within this time. */
    private static final int NEXT_REPEAT_MILLIS = 110;

    /** After a pause this long, a letter no longer belongs to the word before it. */
    private static final int WORD_PAUSE_MILLIS = 1500;

    private final ToIntFunction<KeyStroke> doubledMillis;
    private final Predicate<KeyStroke> deliver;
    private KeyStroke last = new KeyStroke(KeyType.Unknown);
    private long lastAt;
    private boolean undecided;
    private boolean inStrayWord;

    /** {@code deliver} returns whether the stroke did anything. */
    SlipGuard(ToIntFunction<KeyStroke> doubledMillis, Predicate<KeyStroke> deliver) {
        this.doubledMillis = doubledMillis;
        this.deliver = deliver;
    }

    /** Takes a stroke with the time at which it reached the process. */
    void accept(KeyStroke stroke, long at) {
        long pause = at - lastAt;
        boolean again = stroke.equals(last);
        undecided &= !(again && pause < NEXT_REPEAT_MILLIS);
        timeIsUp();
        last = stroke;
        lastAt = at;
        if (inStrayWord && pause < WORD_PAUSE_MILLIS && belongsToWord(stroke)) {
            inStrayWord = stroke.getKeyType() != KeyType.Enter;
        } else if (again && pause < FIRST_REPEAT_MILLIS && doubledMillis.applyAsInt(stroke) > 0) {
            undecided = pause >= doubledMillis.applyAsInt(stroke);
        } else {
            inStrayWord = !deliver.test(stroke) && isLetter(stroke);
        }
    }

    /** When a stroke that may have been a repeat turns out to be a press. */
    OptionalLong deadline() {
        return undecided ? OptionalLong.of(lastAt + NEXT_REPEAT_MILLIS) : OptionalLong.empty();
    }

    void timeIsUp() {
        if (undecided) {
            undecided = false;
            inStrayWord = !deliver.test(last) && isLetter(last);
        }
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
