package hunch.games.mastermind.view.typing;

import hunch.text.Language;
import hunch.text.Letters;
import hunch.text.Translator;
import java.util.Arrays;

/** What a word or a sign in a typed answer says about the key pegs that it stands for. */
enum KeyPegLabel {
    BLACK,
    WHITE,
    /** B is black beside W and white beside A, so only the rest of the answer can tell. */
    LETTER_B,
    NONE;

    static KeyPegLabel of(String word) {
        if (word.equals("b")) {
            return LETTER_B;
        }
        if (word.matches("[ax+●]") || isName(word, "mastermind.typed.black")) {
            return BLACK;
        }
        return word.matches("[wo○-]") || isName(word, "mastermind.typed.white") ? WHITE : NONE;
    }

    /** The start of the name in any language, or the name with any ending. */
    private static boolean isName(String word, String key) {
        return Arrays.stream(Language.values())
                .map(language -> Letters.bare(Translator.of(language).say(key)))
                .anyMatch(stem -> stem.startsWith(word) || word.startsWith(stem));
    }

    boolean isClear() {
        return this == BLACK || this == WHITE;
    }

    KeyPegLabel opposite() {
        return this == BLACK ? WHITE : BLACK;
    }
}
