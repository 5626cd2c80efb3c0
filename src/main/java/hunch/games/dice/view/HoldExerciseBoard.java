package hunch.games.dice.view;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.core.Result;
import hunch.games.dice.DiceState;
import hunch.ui.HunchWindow;
import hunch.ui.keys.Bindings;
import hunch.ui.screens.ExerciseBoard;
import hunch.ui.widgets.Frame;
import java.util.Optional;
import java.util.OptionalInt;

/** The dice table in a lesson, with a hold being chosen on it. */
final class HoldExerciseBoard implements ExerciseBoard {
    private final HunchWindow window;
    private final DiceState position;
    private final HoldPicker picker;
    private DiceTable shown;

    HoldExerciseBoard(HunchWindow window, DiceState position) {
        this.window = window;
        this.position = position;
        this.picker = new HoldPicker(window, position);
        this.shown = new DiceTable(window.appearance(), position);
    }

    @Override
    public Component arrange(TerminalSize room) {
        shown = new DiceTable(window.appearance(), position)
                .held(picker.hold())
                .keys(OptionalInt.of(picker.cursor()))
                .onDie(picker::toggle);
        return new Frame(window.say("dice.name.hold"), shown).tight();
    }

    @Override
    public void bind(Bindings keys) {
        picker.bind(keys);
    }

    @Override
    public Optional<Interactable> focus() {
        return Optional.of(shown);
    }

    @Override
    public Result<String> answer() {
        return Result.accept(picker.hold().move());
    }
}
