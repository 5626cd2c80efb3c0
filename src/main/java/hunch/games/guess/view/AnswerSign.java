package hunch.games.guess.view;

import hunch.games.guess.Answer;
import hunch.ui.style.Ink;

/** How an answer looks: its arrow points to where the number lies. */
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
