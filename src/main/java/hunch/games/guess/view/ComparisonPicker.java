package hunch.games.guess.view;

import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.base.Result;
import hunch.games.guess.Answer;
import hunch.ui.HunchWindow;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Editor;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The editor in which the player answers the computer's guess. It lists greater, correct and less from the top down, so
 * that up means greater.
 */
final class ComparisonPicker extends Editor {
    private static final List<Answer> FROM_TOP = List.of(Answer.GREATER, Answer.RIGHT, Answer.LESS);
    private static final String SIGNS = ">=<";
    private static final int WIDTH = 24;

    private final Widget widget = Widget.of(this::paint);
    private Optional<Answer> chosen = Optional.empty();

    ComparisonPicker(HunchWindow window, Function<String, Result<String>> reading) {
        super(window, reading);
    }

    @Override
    public Result<String> move() {
        return chosen.map(answer -> Result.accept(answer.id())).orElse(Result.reject("breaker.refuse.unanswered"));
    }

    @Override
    public Component component() {
        return widget;
    }

    @Override
    public Interactable focus() {
        return widget;
    }

    @Override
    public void set(String answer) {
        chosen = Optional.of(Answer.of(answer));
    }

    @Override
    public void clear() {
        chosen = Optional.empty();
    }

    @Override
    public void bind(Bindings keys) {
        keys.onValue(Shortcut.VERTICAL, "key.choose", this::step);
        keys.on(Shortcut.HORIZONTAL, "", () -> chosen = Optional.of(Answer.RIGHT));
        for (int place = 0; place < SIGNS.length(); place++) {
            Answer answer = FROM_TOP.get(place);
            keys.on(
                            Shortcut.letter(SIGNS.charAt(place)),
                            "guess.answer." + answer.id(),
                            () -> chosen = Optional.of(answer))
                    .helpOnly();
        }
    }

    private void step(int step) {
        int place = FROM_TOP.indexOf(chosen.orElse(Answer.RIGHT)) + step;
        chosen = Optional.of(FROM_TOP.get(Math.max(0, Math.min(FROM_TOP.size() - 1, place))));
    }

    private void paint(Pen whole) {
        Pen room = whole.middle(WIDTH, 2 * FROM_TOP.size() - 1);
        room.cursor(1, 2 * FROM_TOP.indexOf(chosen.orElse(Answer.RIGHT)));
        for (int place = 0; place < FROM_TOP.size(); place++) {
            Answer answer = FROM_TOP.get(place);
            boolean isChosen = chosen.equals(Optional.of(answer));
            Ink surface = isChosen ? Ink.BUTTON : Ink.BAR;
            Pen button = room.rows(2 * place, 1).fill(surface);
            String name = AnswerSign.of(answer).arrow + " " + window.say("guess.answer." + answer.id());
            button.text(1, 0, (isChosen ? "▸ " : "  ") + name, surface);
            button.right(0, SIGNS.charAt(place) + " ", surface);
            button.onClick(isChosen ? this::submitByMouse : () -> chosen = Optional.of(answer));
        }
    }
}
