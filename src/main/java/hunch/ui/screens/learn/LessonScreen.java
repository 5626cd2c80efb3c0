package hunch.ui.screens.learn;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.base.Message;
import hunch.base.Result;
import hunch.coach.Exercise;
import hunch.core.State;
import hunch.play.learn.LessonRun;
import hunch.play.learn.Lessons;
import hunch.ui.Dialog;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Editor;
import hunch.ui.screens.GameView;
import hunch.ui.screens.Routes;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.RowList;
import hunch.ui.widgets.ScrollingText;
import hunch.ui.widgets.TextBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The screen of one lesson: a position beside a question, with an explanation after every answer. */
final class LessonScreen<S extends State<S>> extends Screen {
    private static final int ROWS_FOR_ALL = 30;

    /** A blank row between options, whose pegs would otherwise run together. */
    private static final Message GAP = Message.verbatim("");

    private final GameView<S> view;
    private final LessonRun<S> run;
    private final Runnable afterwards;
    private final ScrollingText text = new ScrollingText();
    private final RowList<Message> options = new RowList<>(this::paintOption);
    private Exercise<S> exercise;
    private Editor editor;
    private Optional<Exercise.Marking> marking = Optional.empty();

    LessonScreen(Routes routes, GameView<S> view, Lessons.Offer offer, Runnable afterwards) {
        super(routes.navigator());
        this.view = view;
        this.run = routes.session().lessons().begin(view.game(), offer);
        this.afterwards = afterwards;
        this.exercise = run.exercise();
        this.editor = newEditor();
        options.choosable(option -> !option.equals(GAP)).onClick(option -> check());
        showOptions();
        text.onClick(() -> {
            if (solved()) {
                goOn();
            }
        });
    }

    private Editor newEditor() {
        S position = exercise.position();
        Editor made = exercise.form() == Exercise.Form.REPLY
                ? view.codebreakerBoard(this, position).orElseThrow().answerEditor()
                : view.editor(this, () -> position);
        made.onMouseSubmit(this::check);
        return made;
    }

    private void showOptions() {
        options.clearItems()
                .show(exercise.options().stream()
                        .flatMap(option -> Stream.of(GAP, option))
                        .toList());
    }

    private int placeOf(Message option) {
        return exercise.options().indexOf(option);
    }

    private void chooseNumber(int number) {
        if (number >= 1 && number <= exercise.options().size()) {
            options.setSelectedIndex(options.indexOf(exercise.options().get(number - 1)));
        } else {
            tell(Message.of("refuse.range", 1, exercise.options().size()));
        }
    }

    private boolean solved() {
        return marking.filter(Exercise.Marking::right).isPresent();
    }

    private boolean choosing() {
        return exercise.form() == Exercise.Form.OPTION;
    }

    @Override
    protected TerminalSize neededSize(TerminalSize terminal) {
        return ROOMY;
    }

    @Override
    protected Message title() {
        return Message.of("title", Message.of("lesson.title"), run.lesson().name());
    }

    @Override
    protected Optional<Message> corner() {
        return Optional.of(view.game().name());
    }

    @Override
    protected Message help() {
        return Message.of(
                "lesson.help",
                run.lesson().introduction(),
                exercise.position().variant().rules());
    }

    /** Builds the body. On a short terminal the explanation of an answer replaces the lesson's introduction. */
    @Override
    protected Component body(TerminalSize room) {
        int side = Math.min(60, room.getColumns() * 9 / 20);
        int inside = side - Frame.COLUMNS;
        List<Component> parts = new ArrayList<>();
        if (marking.isEmpty() || room.getRows() >= ROWS_FOR_ALL) {
            TextBlock introduction = new TextBlock(line(run.lesson().introduction(), Ink.TEXT));
            parts.add(tall(
                    introduction.rowsAt(inside) + Frame.ROWS,
                    new Frame(say(run.lesson().name()), introduction)));
        }
        TextBlock question = new TextBlock(line(exercise.question(), Ink.STRONG)).fitted(inside);
        Frame task = new Frame(say("lesson.question"), column(question, grow(options))).corner(progress());
        parts.add(
                marking.isEmpty()
                        ? grow(task)
                        : tall(question.rowsAt(inside) + options.getItemCount() + Frame.ROWS, task));
        int taken = parts.stream()
                .mapToInt(part -> part.getPreferredSize().getRows())
                .sum();
        marking.ifPresent(given -> parts.add(grow(reason(
                given, new TerminalSize(inside, Math.max(0, room.getRows() - taken - Frame.ROWS))))));
        return row(
                grow(view.exercise(this, exercise, editor, room.withRelativeColumns(-side))),
                wide(side, column(parts)));
    }

    private Line progress() {
        return Line.of("●".repeat(run.solved()), Ink.GOOD).plus("○".repeat(run.length() - run.solved()), Ink.DIM);
    }

    private Frame reason(Exercise.Marking given, TerminalSize room) {
        List<Line> lines = TextBlock.spacedIfRoom(
                given.why().stream().map(sentence -> line(sentence, Ink.TEXT)).toList(), room);
        return new Frame(say(given.right() ? "lesson.right" : "lesson.wrong"), text.show(lines))
                .tinted(given.right() ? Ink.GOOD : Ink.WARN)
                .caption(given.right() ? Line.button("Enter") : Line.of(say("lesson.try-again"), Ink.WARN));
    }

    private void paintOption(Pen pen, Message option, boolean chosen) {
        if (!option.equals(GAP)) {
            pen.text(
                    0,
                    0,
                    Line.of(placeOf(option) + 1 + ". ", Ink.DIM).plus(line(option, chosen ? Ink.STRONG : Ink.TEXT)));
        }
    }

    @Override
    protected Optional<Interactable> focus() {
        if (solved()) {
            return Optional.of(text);
        }
        return Optional.of(choosing() ? options : editor.focus());
    }

    @Override
    protected void bind(Bindings keys) {
        if (solved()) {
            keys.on(Shortcut.CONFIRM, "key.continue", this::goOn).once();
        } else if (choosing()) {
            options.bind(keys, "key.choose");
            keys.onValue(Shortcut.DIGIT, "", this::chooseNumber);
            keys.on(Shortcut.CONFIRM, "key.lesson.check", this::check).once();
        } else {
            editor.bind(keys);
            keys.on(Shortcut.ENTER, "key.lesson.check", this::check).once();
        }
        keys.onValue(Shortcut.PAGING, "", text::page);
    }

    private void check() {
        if (solved()) {
            return;
        }
        Result<String> answer = choosing()
                ? Result.accept(Integer.toString(placeOf(options.chosen().orElseThrow())))
                : editor.move();
        answer.orTell(this::tell).ifPresent(given -> {
            marking = Optional.of(run.answer(given));
            text.toTop();
            if (!solved() && !choosing()) {
                editor.clear();
            }
        });
    }

    private void goOn() {
        if (run.finished()) {
            navigator.open(new Dialog(
                    navigator,
                    Message.of("lesson.remember"),
                    List.of(run.lesson().takeaway()),
                    List.of(new Dialog.Choice(Message.of("lesson.go-on"), afterwards))));
            return;
        }
        exercise = run.exercise();
        editor = newEditor();
        showOptions();
        marking = Optional.empty();
    }

    @Override
    protected void pasted(String typed) {
        if (choosing() || solved()) {
            super.pasted(typed);
        } else {
            editor.paste(typed);
        }
    }

    @Override
    protected Message refusalOfKey(String typed) {
        return choosing() || solved() ? super.refusalOfKey(typed) : editor.refusalOfKey(typed);
    }
}
