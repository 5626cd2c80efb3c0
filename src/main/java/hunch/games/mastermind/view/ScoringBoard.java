package hunch.games.mastermind.view;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.core.Lists;
import hunch.core.Result;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Feedback;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.ui.HunchWindow;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.ExerciseBoard;
import hunch.ui.widgets.Form;
import hunch.ui.widgets.Frame;
import java.util.List;
import java.util.Optional;

/** A lesson's board with the code uncovered. The key pegs that the player gives appear beside the guess. */
final class ScoringBoard implements ExerciseBoard {
    private final HunchWindow window;
    private final MastermindState position;
    private final Form form = new Form(this::fields);
    private final int[] counts = new int[2];

    ScoringBoard(HunchWindow window, MastermindState position) {
        this.window = window;
        this.position = position;
    }

    private List<Form.Field> fields() {
        return List.of(field("lesson.score.blacks", 0), field("lesson.score.whites", 1));
    }

    private Form.Field field(String name, int kind) {
        return new Form.Field(window.say(name), Integer.toString(counts[kind]), step -> set(kind, counts[kind] + step));
    }

    /** The other kind gives way, so that there are never more key pegs than holes. */
    private void set(int kind, int count) {
        int holes = position.board().pegs();
        counts[kind] = Math.max(0, Math.min(holes, count));
        counts[1 - kind] = Math.min(counts[1 - kind], holes - counts[kind]);
    }

    private Feedback given() {
        return new Feedback(counts[0], counts[1]);
    }

    @Override
    public Component arrange(TerminalSize room) {
        Clue scored = new Clue(Lists.last(position.clues()).guess(), given());
        BoardWidget board =
                new BoardWidget(window.appearance(), position.board(), List.of(scored)).secret(position.secret(), 1);
        return column(
                grow(new Frame(window.say("lesson.score.board"), board).tight()),
                new LessonBoard(window, position).colours(room),
                tall(counts.length + Frame.ROWS, new Frame(window.say("lesson.score.keys"), form.component()).tight()));
    }

    @Override
    public void bind(Bindings keys) {
        keys.onValue(Shortcut.DIGIT, "key.type", count -> {
                    set(form.chosenIndex(), count);
                    form.component().move(1);
                })
                .named("0-" + position.board().pegs());
        form.bind(keys);
    }

    @Override
    public Optional<Interactable> focus() {
        return Optional.of(form.component());
    }

    /** The blacks are typed first, on a second try too. */
    @Override
    public void tryAgain() {
        form.component().setSelectedIndex(0);
    }

    @Override
    public Result<String> answer() {
        return Result.accept(given().toString());
    }
}
