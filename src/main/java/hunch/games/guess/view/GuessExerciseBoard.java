package hunch.games.guess.view;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.gui2.Panel;
import hunch.core.Result;
import hunch.games.guess.GuessState;
import hunch.ui.HunchWindow;
import hunch.ui.keys.Bindings;
import hunch.ui.screens.ExerciseBoard;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.TextBlock;
import java.util.Optional;

/** The field of numbers in a lesson, with a guess being chosen on it. */
final class GuessExerciseBoard implements ExerciseBoard {
    private final HunchWindow window;
    private final GuessState position;
    private final NumberEntry entry = new NumberEntry();

    GuessExerciseBoard(HunchWindow window, GuessState position) {
        this.window = window;
        this.position = position;
    }

    @Override
    public Component arrange(TerminalSize room) {
        NumberField field = new NumberField(position).cursor(entry.number()).onNumber(entry::set);
        String prompt = window.say("guess.prompt") + " ";
        Panel answer = row(wide(prompt.length(), new TextBlock(Line.of(prompt, Ink.STRONG))), grow(entry.field()));
        return column(
                grow(new Frame(window.say("guess.panel.field"), field).tight()),
                tall(1 + Frame.ROWS, new Frame("", answer)));
    }

    @Override
    public void bind(Bindings keys) {
        entry.bindDigits(keys);
        entry.bindArrows(keys, position);
    }

    @Override
    public Optional<Interactable> focus() {
        return Optional.of(entry.field());
    }

    @Override
    public Result<String> answer() {
        return entry.take(window.appearance().words(), position);
    }
}
