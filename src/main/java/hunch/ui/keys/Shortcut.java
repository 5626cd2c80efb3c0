package hunch.ui.keys;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import hunch.text.Translator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A key, or a few that belong together. Each yields a number: a direction, a digit, a character, or else zero. */
public final class Shortcut {
    /** The letter keys of a Latin keyboard. {@code CYRILLIC} has the letter of the same key at the same index. */
    private static final String LATIN = "qwertyuiopasdfghjklzxcvbnm";

    private static final String CYRILLIC = "йцукенгшщзфывапролдячсмить";
    private static final int PAGE = 10;
    private static final int ALL_THE_WAY = Integer.MAX_VALUE / 2;

    /** The up and down arrows, which yield -1 and 1. */
    public static final Shortcut VERTICAL = new Shortcut("↑↓", "").pair(KeyType.ArrowUp, KeyType.ArrowDown, 1);

    /** The keys that move in a list: the arrows, k, j and Tab yield one step; the paging keys, Home and End more. */
    public static final Shortcut LIST = new Shortcut("↑↓", "j k")
            .pair(KeyType.ArrowUp, KeyType.ArrowDown, 1)
            .pair(KeyType.ReverseTab, KeyType.Tab, 1)
            .pair(KeyType.PageUp, KeyType.PageDown, PAGE)
            .pair(KeyType.Home, KeyType.End, ALL_THE_WAY)
            .with('k', -1)
            .with('j', 1);

    /** The left and right arrows, which yield -1 and 1. Shift-Tab and Tab do too, unless bound earlier. */
    public static final Shortcut HORIZONTAL = new Shortcut("←→", "")
            .pair(KeyType.ArrowLeft, KeyType.ArrowRight, 1)
            .pair(KeyType.ReverseTab, KeyType.Tab, 1);

    /** Page Up and Page Down, which yield -1 and 1. */
    public static final Shortcut PAGING = new Shortcut("PgUp PgDn", "").pair(KeyType.PageUp, KeyType.PageDown, 1);

    /** Shift-Tab and Tab, which yield -1 and 1. */
    public static final Shortcut TAB = new Shortcut("Tab", "").pair(KeyType.ReverseTab, KeyType.Tab, 1);

    /** Minus and plus, which yield -1 and 1. The equals sign is the plus key without Shift. */
    public static final Shortcut PLUS_MINUS =
            new Shortcut("-+", "").with('-', -1).with('+', 1).with('=', 1);

    public static final Shortcut ENTER = new Shortcut("Enter", "").with(KeyType.Enter);

    /** Enter or Space, for screens on which no text is typed. */
    public static final Shortcut CONFIRM =
            new Shortcut("Enter", "Space").with(KeyType.Enter).with(' ', 0);

    /** The same keys as {@link #CONFIRM}, but shown as Space in the key bar. */
    public static final Shortcut SPACE =
            new Shortcut("Space", "Enter").with(KeyType.Enter).with(' ', 0);

    /** Space alone, for a switch that the player may toggle several times in quick succession. */
    public static final Shortcut TOGGLE = new Shortcut("Space", "").with(' ', 0);

    /** A digit of any script. */
    public static final Shortcut DIGIT = new Shortcut("0-9", "");

    /** Any printable character. A letter shortcut that is bound after this one never fires. */
    public static final Shortcut CHARACTER = new Shortcut("A-Z", "");

    public static final Shortcut DELETE =
            new Shortcut("Del", "Backspace").with(KeyType.Delete).with(KeyType.Backspace);
    public static final Shortcut ERASE_AT_CURSOR = new Shortcut("Backspace", "").with(KeyType.Backspace);
    public static final Shortcut BACK = new Shortcut("Esc", "").with(KeyType.Escape);
    public static final Shortcut NEW = new Shortcut("n", "F2").with('n', 0).with(KeyType.F2);
    public static final Shortcut HINT = letter('h');
    /** The key that takes a hint without the confirmation that {@link #HINT} asks for. */
    public static final Shortcut HINT_AT_ONCE = new Shortcut("F3", "").with(KeyType.F3);

    public static final Shortcut REVIEW = new Shortcut("r", "F4").with('r', 0).with(KeyType.F4);
    public static final Shortcut SHARE = letter('s');
    public static final Shortcut HELP = new Shortcut("?", "F1").with('?', 0).with(KeyType.F1);
    public static final Shortcut QUIT = new Shortcut("q", "Ctrl-C").with('q', 0);

    /** The help key for screens on which letters are typed as text. */
    public static final Shortcut HELP_WHILE_TYPING = new Shortcut("F1", "").with(KeyType.F1);

    private final String cap;
    private final String also;
    private final Map<KeyType, Integer> keys = new EnumMap<>(KeyType.class);
    private final Map<Character, Integer> letters = new HashMap<>();

    private Shortcut(String cap, String also) {
        this.cap = cap;
        this.also = also;
    }

    /** Returns the shortcut for a Latin letter in either case, and for the Cyrillic letter on the same key. */
    public static Shortcut letter(char letter) {
        return new Shortcut(String.valueOf(letter), "").with(letter, 0);
    }

    private Shortcut with(KeyType key) {
        keys.put(key, 0);
        return this;
    }

    private Shortcut with(char letter, int value) {
        letters.put(letter, value);
        if (LATIN.indexOf(letter) >= 0) {
            letters.put(CYRILLIC.charAt(LATIN.indexOf(letter)), value);
        }
        return this;
    }

    private Shortcut pair(KeyType back, KeyType forward, int step) {
        keys.put(back, -step);
        keys.put(forward, step);
        return this;
    }

    /** Returns the key's name as the key bar shows it. */
    String cap(Translator words) {
        return translated(cap, words);
    }

    /** Returns the names of the alternative keys, which the help lists. */
    public String also(Translator words) {
        return translated(also, words);
    }

    private static String translated(String name, Translator words) {
        return name.equals("Space") ? words.say("cap.space") : name;
    }

    /** Returns whether this shortcut has a single action, so that a click on its name can trigger it. */
    public boolean isButton() {
        return keys.containsValue(0) || letters.containsValue(0);
    }

    /** Returns the untranslated name. Shortcuts with the same name share their main key. */
    String name() {
        return cap;
    }

    /** Returns the number that {@code stroke} yields, or empty if it is not one of this shortcut's keys. */
    OptionalInt read(KeyStroke stroke) {
        if (stroke.getKeyType() != KeyType.Character) {
            return optional(keys.get(stroke.getKeyType()));
        }
        char letter = stroke.getCharacter();
        if (equals(DIGIT) && Character.isDigit(letter)) {
            return OptionalInt.of(Character.digit(letter, 10));
        }
        return equals(CHARACTER) ? OptionalInt.of(letter) : optional(letters.get(Character.toLowerCase(letter)));
    }

    private static OptionalInt optional(@Nullable Integer value) {
        return value == null ? OptionalInt.empty() : OptionalInt.of(value);
    }
}
