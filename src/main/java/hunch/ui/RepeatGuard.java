package hunch.ui;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;

/**
 * Tells a held or doubled Enter or Space from a deliberate second press. It decides at once, so no key is delayed. It
 * drops a key only where the key would submit a move, throw dice or leave a result.
 */
final class RepeatGuard {
    /** A held key starts to repeat within this time of being pressed. */
    private static final int FIRST_REPEAT_MILLIS = 700;

    /** A key that is already repeating sends each repeat within this time of the one before. */
    private static final int NEXT_REPEAT_MILLIS = 140;

    private KeyStroke last = new KeyStroke(KeyType.Unknown);
    private long lastAt;
    private long actedAt;

    /** Records a key that arrived at {@code at} milliseconds, and returns whether to drop it as a repeat. */
    boolean drops(KeyStroke key, long at, boolean actsOnce) {
        boolean repeat = actsOnce
                && key.equals(last)
                && (at - actedAt < FIRST_REPEAT_MILLIS || at - lastAt < NEXT_REPEAT_MILLIS);
        last = key;
        lastAt = at;
        actedAt = repeat ? actedAt : at;
        return repeat;
    }
}
