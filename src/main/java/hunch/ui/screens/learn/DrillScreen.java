package hunch.ui.screens.learn;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Button;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.base.Message;
import hunch.coach.Habit;
import hunch.core.Replay;
import hunch.core.State;
import hunch.play.learn.Drill;
import hunch.review.MoveReport;
import hunch.text.learn.DrillWording;
import hunch.ui.Job;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Editor;
import hunch.ui.screens.GameView;
import hunch.ui.screens.MoveMarks;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.ProgressGauge;
import hunch.ui.screens.Routes;
import hunch.ui.screens.review.CardPanel;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Controls;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.ScrollingText;
import hunch.ui.widgets.TextBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The screen for a set of drills: one position at a time beside the grade of the player's move, then a summary. */
public final class DrillScreen extends Screen {
    private final Routes routes;
    private final Optional<Habit> habit;
    private final Job<List<Drill>> drills;
    private final List<Drill.Answer<?>> answers = new ArrayList<>();
    private final ScrollingText text = new ScrollingText();
    private Optional<Button> nextButton = Optional.empty();

    /** The current drill; empty while the set is being chosen and after the last drill. */
    private Optional<Turn<?>> turn = Optional.empty();

    /** The state of one drill: its position, its editor and the grading of the player's move. */
    private final class Turn<S extends State<S>> {
        private final GameView<S> view;
        private final Drill drill;
        private final S position;
        private final Editor editor;
        private Optional<Job<Drill.Answer<S>>> grading = Optional.empty();

        Turn(GameView<S> view, Drill drill) {
            this.view = view;
            this.drill = drill;
            this.position = view.game().replay(drill.round()).state();
            this.editor = view.editor(DrillScreen.this, () -> position);
            editor.onMouseSubmit(this::submit);
        }

        private void submit() {
            if (grading.isEmpty()) {
                grading = editor.move()
                        .then(move -> position.play(move).map(next -> move))
                        .orTell(DrillScreen.this::tell)
                        .map(move ->
                                work(() -> routes.session().drills().answer(view.game(), drill, move), answers::add));
            }
        }

        private Component body(TerminalSize room) {
            return answer().map(answer -> answered(answer, room))
                    .orElseGet(() -> beside(editor.component(), question(this), PlayArea.sideWidth(room)));
        }

        /** Draws the board with the player's move on it, beside the coach's card for that move. */
        private Component answered(Drill.Answer<S> answer, TerminalSize room) {
            Replay<S> after = answer.after();
            Button next = Controls.button(say("drill.next"), true, DrillScreen.this::goOn);
            nextButton = Optional.of(next);
            Message title = Message.of(
                    "labelled",
                    Message.of(
                            "drill.title",
                            answers.size(),
                            drills.value().orElseThrow().size()),
                    DrillWording.grade(answer));
            if (answer.report().isEmpty()) {
                TextBlock result =
                        new TextBlock(line(after.state().result(), answer.good() ? Ink.GOOD : Ink.WARN)).inTheMiddle();
                return beside(
                        editor.component(),
                        new Frame(say(title), column(grow(result), Controls.centred(List.of(next)))),
                        CardPanel.width(room));
            }
            MoveReport<S> report = answer.report().get();
            int move = after.playIndexes().size() - 1;
            MoveMarks marks = MoveMarks.of(Map.of(move, report.graded().square()))
                    .choosing(move, Optional.of(report.card()), clicked -> {});
            return beside(
                    view.review().board(appearance(), after, marks),
                    new CardPanel<>(DrillScreen.this, view.review(), report, Message.of("review.card.yours"))
                            .framed(title, next),
                    CardPanel.width(room));
        }

        private Component beside(Component board, Frame side, int sideWidth) {
            Frame framed = new Frame(say(position.progress()), board)
                    .corner(say(position.variant().fullTitle()))
                    .tight();
            return row(grow(framed), wide(sideWidth, side));
        }

        private Optional<Drill.Answer<S>> answer() {
            return grading.flatMap(Job::value);
        }
    }

    public DrillScreen(Routes routes, Optional<Habit> habit) {
        super(routes.navigator());
        this.routes = routes;
        this.habit = habit;
        this.drills = workWithProgress(progress -> routes.session().drills().next(habit, progress), found -> goOn());
    }

    private void goOn() {
        turn = drills.value().orElseThrow().stream()
                .skip(answers.size())
                .findFirst()
                .map(drill -> new Turn<>(routes.view(drill.round().variant()), drill));
        text.toTop();
    }

    @Override
    protected TerminalSize neededSize(TerminalSize terminal) {
        return ROOMY;
    }

    @Override
    protected Message title() {
        return Message.of("menu.drills");
    }

    @Override
    protected Message help() {
        return Message.of("drill.help");
    }

    @Override
    protected Component body(TerminalSize room) {
        if (drills.running()) {
            return ProgressGauge.of(this, drills);
        }
        if (turn.isEmpty()) {
            return new Frame(say("drill.done"), text.show(summary())).caption(Line.button("Enter"));
        }
        Turn<?> now = turn.get();
        return now.body(room);
    }

    private Frame question(Turn<?> now) {
        Message task = Message.of(
                now.grading.isPresent()
                        ? "review.thinking"
                        : now.view.game().coach().isPresent() ? "drill.question" : "puzzle.panel");
        List<Line> lines = List.of(
                line(task, Ink.STRONG),
                Line.EMPTY,
                line(DrillWording.origin(now.drill), Ink.TEXT),
                Line.EMPTY,
                line(now.position.variant().rules(), Ink.DIM));
        return new Frame(
                say(
                        "drill.title",
                        answers.size() + 1,
                        drills.value().orElseThrow().size()),
                text.show(lines));
    }

    private List<Line> summary() {
        List<Line> lines = new ArrayList<>(List.of(Line.EMPTY, line(DrillWording.summary(answers), Ink.STRONG)));
        for (Drill.Answer<?> answer : answers) {
            lines.add(Line.EMPTY);
            lines.add(Line.of(answer.good() ? "✓ " : "× ", answer.good() ? Ink.GOOD : Ink.WARN)
                    .plus(line(
                            Message.of(
                                    "labelled",
                                    answer.drill().round().variant().fullTitle(),
                                    DrillWording.grade(answer)),
                            Ink.TEXT)));
            answer.comesBack().ifPresent(date -> lines.add(Line.of("  " + say("drill.comes-back", date), Ink.DIM)));
        }
        return lines;
    }

    private Optional<Editor> editor() {
        return turn.filter(now -> now.grading.isEmpty()).map(now -> now.editor);
    }

    @Override
    protected Optional<Interactable> focus() {
        return drills.running()
                ? Optional.empty()
                : Optional.of(editor().map(Editor::focus)
                        .or(() -> nextButton.filter(button -> button.getBasePane() != null))
                        .orElse(text));
    }

    @Override
    protected void bind(Bindings keys) {
        editor().ifPresent(editor -> {
            editor.bind(keys);
            keys.on(Shortcut.ENTER, "key.lesson.check", turn.orElseThrow()::submit)
                    .once();
        });
        turn.flatMap(Turn::answer).ifPresent(answer -> {
            keys.on(Shortcut.CONFIRM, "key.next-step", this::goOn).once();
            answer.playedOn()
                    .ifPresent(round -> keys.on(Shortcut.letter('p'), "key.play-on", () -> {
                        goOn();
                        routes.play(round);
                    }));
        });
        if (turn.isEmpty() && !drills.running()) {
            keys.on(Shortcut.CONFIRM, "key.close", navigator::back).once();
            keys.on(Shortcut.NEW, "key.more-drills", () -> navigator.replace(new DrillScreen(routes, habit)));
        }
    }

    @Override
    protected void pasted(String typed) {
        editor().ifPresentOrElse(editor -> editor.paste(typed), () -> super.pasted(typed));
    }

    @Override
    protected Message refusalOfKey(String typed) {
        return editor().map(editor -> editor.refusalOfKey(typed)).orElseGet(() -> super.refusalOfKey(typed));
    }
}
