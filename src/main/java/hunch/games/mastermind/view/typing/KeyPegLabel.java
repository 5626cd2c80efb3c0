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

/** The meaning of a word or sign in a typed answer, such as black or white. */
enum KeyPegLabel {
    BLACK,
    WHITE,
    /** The letter B, which means black beside W but white beside A, so the rest of the answer decides. */
    LETTER_B,
    /** A word that labels nothing, such as "and" or "pegs". */
    NONE,
    UNKNOWN;

    /** Returns the label of {@code word}, which must be in lower case and without diacritics. */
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

    /** Replaces each label of several words in {@code text}, such as "in place", with its one-letter sign. */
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
     * Returns whether {@code word} matches a spelling listed under the message {@code key}. A star in a spelling
     * matches any ending. If a language's first spelling has a star, as a key peg's colour does, any prefix of it
     * matches too.
     */
    private static boolean isKnown(String word, String key) {
        return spellings(key)
                .anyMatch(list -> (list.get(0).endsWith("*") && list.get(0).startsWith(word))
                        || list.stream().anyMatch(spelling -> word.matches(spelling.replace("*", ".*"))));
    }

    /** Returns the spellings listed under the message {@code key}, as one list for each language. */
    private static Stream<List<String>> spellings(String key) {
        return Arrays.stream(Language.values())
                .map(language ->
                        List.of(Letters.bare(Translator.of(language).say(key)).split(", ", -1)));
    }

    boolean isBlackOrWhite() {
        return this == BLACK || this == WHITE;
    }

    KeyPegLabel opposite() {
        return this == BLACK ? WHITE : BLACK;
    }
}
