package hunch.ui;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;

/**
 * Tells a held or doubled Enter or Space from a second press. It decides at once, so no key is ever delayed, and it is
 * asked only where such a key would submit, throw or leave a result.
 */
final class RepeatGuard {
    /** A held key starts to repeat within this time of being pressed. */
    private static final int FIRST_REPEAT_MILLIS = 700;

    /** After that, each repeat comes within this time of the one before. */
    private static final int NEXT_REPEAT_MILLIS = 140;

    private KeyStroke last = new KeyStroke(KeyType.Unknown);
    private long lastAt;
    private long actedAt;

    /** Takes every key with the time at which it arrived, and says whether to drop it. */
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
