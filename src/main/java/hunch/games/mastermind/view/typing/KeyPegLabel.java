package hunch.games.mastermind.view.typing;

import hunch.text.Language;
import hunch.text.Letters;
import hunch.text.Translator;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a word or a sign in a typed answer says about the key pegs that it stands for. */
enum KeyPegLabel {
    BLACK,
    WHITE,
    /** B is black beside W and white beside A, so only the rest of the answer can tell. */
    LETTER_B,
    /** A word that labels nothing, such as "and" or "pegs". */
    NONE,
    UNKNOWN;

    /** The label of a word in lower case and without diacritics. */
    static KeyPegLabel of(String word) {
        if (word.equals("b")) {
            return LETTER_B;
        }
        if (word.matches("[ax+●]") || isKnown(word, "mastermind.typed.black") || isVague(word)) {
            return BLACK;
        }
        if (word.matches("[wo○-]") || isKnown(word, "mastermind.typed.white")) {
            return WHITE;
        }
        return isKnown(word, "mastermind.typed.joining") ? NONE : UNKNOWN;
    }

    /** Returns whether {@code word}, like "correct", may count either the black key pegs or all of them. */
    static boolean isVague(String word) {
        return isKnown(word, "mastermind.typed.vague");
    }

    /** The text with each label of several words, such as "in place", replaced by its one-letter sign. */
    static String withPhrasesAsSigns(String text) {
        Map<String, String> signs =
                new TreeMap<>(Comparator.comparing(String::length).reversed().thenComparing(Comparator.naturalOrder()));
        Map.of("mastermind.typed.black", " x ", "mastermind.typed.white", " o ")
                .forEach((key, sign) -> spellings(key)
                        .flatMap(List::stream)
                        .filter(label -> label.contains(" "))
                        .forEach(phrase -> signs.put(phrase, sign)));
        String replaced = text;
        for (Map.Entry<String, String> phrase : signs.entrySet()) {
            replaced = replaced.replaceAll(
                    "(?<!\\p{L})" + phrase.getKey().replace(" ", "[\\s-]+") + "(?!\\p{L})", phrase.getValue());
        }
        return replaced;
    }

    /**
     * A spelling that ends in a star takes any ending. The first spelling of a language is the colour of the key peg,
     * which may also be cut short.
     */
    private static boolean isKnown(String word, String key) {
        return spellings(key)
                .anyMatch(list -> (list.get(0).endsWith("*") && list.get(0).startsWith(word))
                        || list.stream().anyMatch(spelling -> word.matches(spelling.replace("*", ".*"))));
    }

    /** The spellings under a key, as one list for each language. */
    private static Stream<List<String>> spellings(String key) {
        return Arrays.stream(Language.values())
                .map(language ->
                        List.of(Letters.bare(Translator.of(language).say(key)).split(", ", -1)));
    }

    boolean isClear() {
        return this == BLACK || this == WHITE;
    }

    KeyPegLabel opposite() {
        return this == BLACK ? WHITE : BLACK;
    }
}
