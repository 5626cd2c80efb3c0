package hunch.play.codes;

/**
 * A word in a chat that is meant as a code. It may be damaged, and its moves have not been replayed.
 *
 * @param code the word, in its usual spelling if it is intact
 * @param intact whether the word passes its check
 * @param name the name before the word, or ""
 * @param signed whether the name stands directly before the word, and not at the start of a sentence
 */
record Mention(Kind kind, String code, boolean intact, String name, boolean signed) {
    enum Kind {
        GAME,
        RESULT,
        DAY
    }

    /** Returns this mention with the name that is found in {@code before}, the text that precedes it on its line. */
    Mention after(String before) {
        String signer = ChatNames.signer(before);
        return new Mention(kind, code, intact, signer.isEmpty() ? ChatNames.sender(before) : signer, !signer.isEmpty());
    }
}
