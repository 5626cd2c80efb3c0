package hunch.text;

import java.text.Normalizer;
import java.util.Locale;

/** Cleans text for showing in a terminal, and normalises typed text for comparison. */
public final class Letters {
    private static final int LONGEST_ECHO = 300;
    private static final String APOSTROPHES = "'`´ʻʼ‘’";

    /** The characters that have an ASCII replacement, which stands at the same index in {@link #PLAIN}. */
    private static final String FANCY = "ʻʼ‘’“”„–—…·×→←↑↓▸◂▲▼●○★✓█■▁▂▃▄▅▆▇─│╭╮╰╯═║╔╗╚╝łŁ≈−◆";

    private static final String PLAIN = "''''\"\"\"--.-x><^v><^v*o*+##_.,-=+*-|++++=#####lL~-*";

    private Letters() {}

    /** Returns {@code text} with control and invisible characters replaced by '?', and cut short if it is very long. */
    public static String harmless(String text) {
        StringBuilder clean = new StringBuilder();
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            if (clean.length() >= LONGEST_ECHO) {
                return clean + "...";
            }
            int letter = text.codePointAt(i);
            clean.appendCodePoint(isVisible(letter) ? letter : '?');
        }
        return clean.toString();
    }

    private static boolean isVisible(int letter) {
        return switch (Character.getType(letter)) {
            case Character.CONTROL, Character.FORMAT, Character.SURROGATE -> false;
            case Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> false;
            default -> true;
        };
    }

    /** Returns an ASCII replacement for {@code letter}. It is always one character, so a screen's layout is kept. */
    public static char ascii(char letter) {
        if (letter < 0x80) {
            return letter;
        }
        int known = FANCY.indexOf(letter);
        if (known >= 0) {
            return PLAIN.charAt(known);
        }
        char base = Normalizer.normalize(String.valueOf(letter), Normalizer.Form.NFD)
                .charAt(0);
        return base < 0x80 ? base : '?';
    }

    public static String ascii(String text) {
        StringBuilder plain = new StringBuilder();
        text.chars().forEach(letter -> plain.append(ascii((char) letter)));
        return plain.toString();
    }

    /** Returns {@code word} in lower case and without apostrophes of any kind. */
    public static String relaxed(String word) {
        return Normalizer.normalize(word, Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[" + APOSTROPHES + "]", "");
    }

    /** Returns {@code word} in lower case, without apostrophes and without diacritics. */
    public static String bare(String word) {
        return Normalizer.normalize(relaxed(word), Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .replace('ł', 'l');
    }
}
