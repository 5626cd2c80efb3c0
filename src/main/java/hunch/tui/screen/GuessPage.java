package hunch.tui.screen;

import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.WholeNumber;
import hunch.games.guess.Attempt;
import hunch.games.guess.GuessRules;
import hunch.games.guess.GuessState;
import hunch.play.ActiveRound;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.draw.Line;
import hunch.tui.window.Bindings;
import hunch.tui.window.Shortcut;
import java.util.List;

/** The screen of Number Guessing. */
final class GuessPage extends RoundPage<GuessState> {
    private static final int LONGEST_ENTRY = 8;
    private static final int FIRST_SUGGESTION = 50;
    private static final int HISTORY_WIDTH = 48;

    private String entry = "";

    GuessPage(Lobby lobby, GameKit<GuessState> kit, ActiveRound<GuessState> play) {
        super(lobby, kit, play);
    }

    static Line chances(int left, int all) {
        return Line.of("● ".repeat(left), Ink.GOOD).plus("○ ".repeat(all - left), Ink.DIM);
    }

    @Override
    void drawBoard(Canvas canvas) {
        GuessState state = state();
        List<Integer> open = state.openRange();
        RangeBar.draw(canvas.rows(0, 4).panel(say("guess.thinking")), open.get(0), Lists.last(open));
        drawAttempts(canvas.area(0, 4, HISTORY_WIDTH, BOARD_ROWS).panel(say("guess.panel.attempts")), state.attempts());
        Canvas side = canvas.from(HISTORY_WIDTH, 4);
        drawTimer(side.rows(0, 3));
        drawHints(side.from(0, 3), Message.of(state.nextFact().isPresent() ? "guess.offer.fact" : "guess.offer.best"));
    }

    private void drawAttempts(Canvas canvas, List<Attempt> attempts) {
        if (attempts.isEmpty()) {
            int next = canvas.paragraph(1, say("guess.welcome"), Ink.STRONG);
            canvas.paragraph(next + 1, say(kit.narrator().rules(variant())), Ink.TEXT);
        }
        for (int row = 0; row < attempts.size(); row++) {
            Attempt attempt = attempts.get(row);
            canvas.area(0, row, 3, 1).right(0, row + 1 + ".", Ink.DIM);
            canvas.area(3, row, 5, 1).right(0, Integer.toString(attempt.guess()), Ink.STRONG);
            canvas.text(
                    10,
                    row,
                    switch (attempt.answer()) {
                        case LESS -> Line.of("▼", Ink.WARN);
                        case GREATER -> Line.of("▲", Ink.TITLE);
                        case RIGHT -> Line.of("★", Ink.GOOD);
                    });
            canvas.text(12, row, say(attempt.message()), row == attempts.size() - 1 ? Ink.STRONG : Ink.TEXT);
        }
    }

    @Override
    Canvas drawEntry(Canvas strip) {
        int left = state().chancesLeft();
        int all = state().difficulty().chances();
        Canvas inside = strip.panel(say("panel.guess", all - left + 1, all));
        int next = inside.text(0, 0, say("guess.prompt") + " ", Ink.TEXT);
        inside.text(next, 0, TextField.line(entry, LONGEST_ENTRY));
        inside.text(
                0,
                2,
                Line.of(say("guess.panel.chances") + " ", Ink.TEXT)
                        .plus(chances(left, all))
                        .plus(" " + say("guess.left", left), left == 1 ? Ink.WARN : Ink.DIM));
        return inside.rows(1, 1);
    }

    @Override
    void bindMoves(Bindings keys) {
        keys.onValue(Shortcut.DIGIT, "key.type", digit -> type(Character.forDigit(digit, 10)));
        keys.onValue(Shortcut.VERTICAL, "key.by-one", step -> change(-step));
        keys.onValue(Shortcut.HORIZONTAL, "key.by-ten", step -> change(10 * step));
        keys.on(Shortcut.BACKSPACE, "", () -> entry = TextField.withoutLast(entry));
        keys.on(Shortcut.DELETE, "", this::clearEntry);
        keys.on(Shortcut.ENTER, "key.guess", this::submit);
    }

    /** Whatever is typed goes into the field. Skipping a sign or a point would turn -5 into 5, and cost a chance. */
    @Override
    protected void unbound(char letter) {
        if (!play().over() && letter != ' ') {
            type(letter);
        }
    }

    private void type(char letter) {
        entry = TextField.with(entry, letter, LONGEST_ENTRY);
    }

    /** The arrows start from the latest guess: starting in the middle of what is open would be a hint. */
    private void change(int step) {
        List<Attempt> attempts = state().attempts();
        int start = attempts.isEmpty()
                ? FIRST_SUGGESTION - step
                : Lists.last(attempts).guess();
        int number = WholeNumber.parse(entry).orElse(start) + step;
        entry = Integer.toString(Math.max(GuessState.LOWEST, Math.min(GuessState.HIGHEST, number)));
    }

    private void submit() {
        if (entry.isEmpty()) {
            refuse(Message.of("guess.refuse.empty"));
        } else {
            move(GuessRules.number(entry).map(String::valueOf).value().orElse(entry));
            clearEntry();
        }
    }

    @Override
    void clearEntry() {
        entry = "";
    }
}
