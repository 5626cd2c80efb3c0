package hunch.games.guess.view;

import hunch.games.guess.Answer;
import hunch.ui.style.Ink;

/** The arrow and the colours that show an answer. The arrow points from the guess towards the secret number. */
enum AnswerSign {
    LESS("▼", Ink.CYAN, Ink.INFO),
    RIGHT("★", Ink.GREEN, Ink.GOOD),
    GREATER("▲", Ink.ORANGE, Ink.WARN);

    final String arrow;
    final Ink tile;
    final Ink ink;

    AnswerSign(String arrow, Ink tile, Ink ink) {
        this.arrow = arrow;
        this.tile = tile;
        this.ink = ink;
    }

    static AnswerSign of(Answer answer) {
        return valueOf(answer.name());
    }
}
