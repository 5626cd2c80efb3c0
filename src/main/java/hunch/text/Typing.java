package hunch.text;

import hunch.base.Message;
import hunch.base.Result;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Parsing that all typed input shares: separators, digits, yes and no, and words in English or the chosen language. */
public final class Typing {
    /** The greatest number of characters in a line, a paste or a flag's value. */
    public static final int LONGEST = 1000;

    private static final Pattern SEPARATORS = Pattern.compile("[\\s\\p{Z},;:./|_+\\p{Pd}]+");

    private Typing() {}

    /** Strips {@code typed}, and converts full-width and similar forms to ordinary characters and all digits to 0-9. */
    public static String ordinary(String typed) {
        StringBuilder ordinary = new StringBuilder();
        // Normalizing would turn this stand-in for an apostrophe into a space and an accent.
        Normalizer.normalize(typed.replace('´', '\''), Normalizer.Form.NFKC)
                .codePoints()
                .forEach(letter -> ordinary.appendCodePoint(
                        Character.isDigit(letter) ? '0' + Character.digit(letter, 10) : letter));
        return ordinary.toString().strip();
    }

    /** Splits {@code typed} at spaces and at the punctuation that people put between digits or words. */
    public static List<String> parts(String typed) {
        return SEPARATORS
                .splitAsStream(ordinary(typed))
                .filter(part -> !part.isEmpty())
                .toList();
    }

    /**
     * Returns whether {@code typed} is the word with the message key {@code key}, in the chosen language or English.
     */
    public static boolean means(Translator words, String typed, String key) {
        return spellings(words, Message.of(key)).anyMatch(Letters.bare(typed)::equals);
    }

    /** Returns {@code message} as {@link Letters#bare} text, first in the chosen language and then in English. */
    public static Stream<String> spellings(Translator words, Message message) {
        return Stream.of(words, Translator.of(Language.EN)).map(language -> Letters.bare(language.say(message)));
    }

    /**
     * Parses yes or no, as a whole word or an initial. The chosen language is tried before English: in Uzbek, y is no.
     */
    public static Result<Boolean> yesOrNo(Translator words, String typed) {
        String answer = Letters.bare(typed);
        for (Translator language : List.of(words, Translator.of(Language.EN))) {
            for (boolean yes : List.of(true, false)) {
                String word = Letters.bare(language.say(yes ? "yes" : "no"));
                if (answer.equals(word) || answer.equals(word.substring(0, 1))) {
                    return Result.accept(yes);
                }
            }
        }
        return Result.reject("refuse.yes-no");
    }
}
