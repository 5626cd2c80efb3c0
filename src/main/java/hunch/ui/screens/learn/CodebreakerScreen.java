package hunch.ui.screens.learn;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Button;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.gui2.Panel;
import hunch.base.Message;
import hunch.core.State;
import hunch.core.Variant;
import hunch.play.learn.CodebreakerRound;
import hunch.ui.Dialog;
import hunch.ui.Job;
import hunch.ui.Navigator;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.CodebreakerBoard;
import hunch.ui.screens.Editor;
import hunch.ui.screens.GameView;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.TextEditor;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Controls;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.LargeNumber;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.TextBlock;
import hunch.ui.widgets.Widget;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Queue;

/** The screen on which the computer guesses and the player answers. Any answer can be taken back or corrected. */
public final class CodebreakerScreen<S extends State<S>> extends Screen {
    private static final int PANEL_ROWS = 13;
    private static final Shortcut UNDO = Shortcut.letter('u');

    private final GameView<S> view;
    private final S blank;
    private final CodebreakerBoard board;
    private final Editor picker;

    /** Answers typed while the computer was still thinking of the guess that they belong to. */
    private final Queue<String> answersAhead = new ArrayDeque<>();

    private Button again = new Button("");
    private CodebreakerRound round;
    private Job<CodebreakerRound.Stage> state;
    private Optional<CodebreakerRound.Asking> correcting = Optional.empty();
    private Optional<SlipFinder> contradiction = Optional.empty();

    public CodebreakerScreen(Navigator navigator, GameView<S> view, Variant<?> variant) {
        super(navigator);
        this.view = view;
        this.blank = view.game().typedVariant(variant).blank();
        this.board = view.codebreakerBoard(this, blank).orElseThrow();
        this.picker = board.answerEditor();
        picker.onMouseSubmit(this::answer);
        this.round = CodebreakerRound.start(view.game(), variant);
        this.state = work(round::stage, this::arrive);
    }

    private void goOn(CodebreakerRound next) {
        state.cancel();
        round = next;
        correcting = Optional.empty();
        contradiction = Optional.empty();
        state = work(next::stage, this::arrive);
    }

    private void arrive(CodebreakerRound.Stage now) {
        if (now instanceof CodebreakerRound.Asking asking && !answersAhead.isEmpty()) {
            goOn(round.answer(asking, answersAhead.remove()));
            return;
        }
        answersAhead.clear();
        if (now instanceof CodebreakerRound.Contradiction) {
            contradiction = Optional.of(new SlipFinder(
                    this,
                    round,
                    blank,
                    new TextEditor(
                                    this,
                                    view.game().secrets().orElseThrow().length(blank),
                                    view.reading(this, () -> blank))
                            .digits()));
        }
    }

    private <T> Optional<T> stateAs(Class<T> kind) {
        return state.value().filter(kind::isInstance).map(kind::cast);
    }

    private Optional<CodebreakerRound.Asking> asking() {
        return correcting.or(() -> stateAs(CodebreakerRound.Asking.class));
    }

    private boolean answering() {
        return state.running() || asking().isPresent();
    }

    @Override
    protected TerminalSize neededSize(TerminalSize terminal) {
        return ROOMY;
    }

    @Override
    protected Message title() {
        return Message.of("title", Message.of("menu.breaker"), view.game().name());
    }

    @Override
    protected Message help() {
        return Message.of("breaker.help", round.breaker().rules().get(0));
    }

    @Override
    protected Component body(TerminalSize room) {
        Optional<CodebreakerRound.Asking> next = asking().filter(unused -> correcting.isEmpty());
        OptionalInt marked = correcting
                .map(asking -> OptionalInt.of(asking.index()))
                .or(() -> contradiction.map(finder -> OptionalInt.of(finder.marked())))
                .orElse(OptionalInt.empty());
        CodebreakerBoard.Position position = new CodebreakerBoard.Position(
                round.exchanges(), next.map(CodebreakerRound.Asking::guess), marked, this::correct);
        Frame main = new Frame(say("breaker.panel.guesses"), board.board(position))
                .corner(next.map(asking -> say("breaker.possible", asking.possible()))
                        .orElse(""))
                .tight();
        Frame panel =
                answering() ? question() : contradiction.map(SlipFinder::framed).orElseGet(this::found);
        Panel side =
                column(tall(Math.max(PANEL_ROWS, room.getRows() * 9 / 20), panel), grow(board.companion(position)));
        return row(grow(main), wide(PlayArea.sideWidth(room), side));
    }

    private Frame question() {
        int number = asking().map(CodebreakerRound.Asking::index)
                        .orElse(round.exchanges().size())
                + 1;
        Line guess = asking().map(
                        asking -> line(Message.of("breaker.is-it", blank.describe(asking.guess())), Ink.STRONG))
                .orElse(Line.of(say("thinking"), Ink.WARN));
        Line answer = picker.move()
                .value()
                .map(chosen -> line(round.breaker().describe(chosen), Ink.ACCENT))
                .orElse(Line.of(say("breaker.unanswered"), Ink.DIM));
        Panel inside = column(
                tall(1, new TextBlock(guess).inTheMiddle()),
                grow(picker.component()),
                tall(1, new TextBlock(answer).inTheMiddle()));
        return new Frame(say(correcting.isPresent() ? "breaker.panel.correct" : "breaker.panel.guess", number), inside)
                .tight()
                .tinted(Ink.ACCENT);
    }

    private Frame found() {
        int guesses = round.exchanges().size();
        Widget inside = Widget.of(room -> {
            Pen pen = room.middle(room.width(), LargeNumber.ROWS + 2);
            LargeNumber.paintOrWrite(pen, guesses, Ink.GOOD);
            pen.centred(LargeNumber.ROWS + 1, say("breaker.found", guesses), Ink.GOOD);
        });
        again = Controls.button(say("end.again"), true, this::restart);
        return new Frame(say("end.title"), column(grow(inside), Controls.centred(List.of(again)))).tinted(Ink.ACCENT);
    }

    @Override
    protected Optional<Interactable> focus() {
        return Optional.of(
                answering()
                        ? picker.focus()
                        : contradiction.map(SlipFinder::field).orElse(again));
    }

    @Override
    protected void bind(Bindings keys) {
        boolean found = !answering() && contradiction.isEmpty();
        if (answering()) {
            picker.bind(keys);
            keys.on(Shortcut.ENTER, "key.answer", this::answer).once();
            keys.on(Shortcut.DELETE, "key.erase", picker::clear).helpOnly();
        } else if (found) {
            keys.on(Shortcut.CONFIRM, "key.new", this::restart).once();
        } else {
            contradiction.get().bind(keys, this::correct);
        }
        keys.on(UNDO, round.exchanges().isEmpty() ? "" : "key.undo", this::takeBack);
        keys.on(Shortcut.NEW, found ? "" : "key.new", () -> leave(found, this::restart));
        if (correcting.isPresent()) {
            keys.on(Shortcut.BACK, "key.back", this::stopCorrecting);
        } else {
            keys.on(Shortcut.BACK, "key.back", () -> leave(found, navigator::back));
        }
    }

    private void answer() {
        Optional<String> answer = picker.move().value();
        picker.clear();
        if (answer.isEmpty()) {
            tell(Message.of("breaker.refuse.unanswered"));
        } else {
            asking().ifPresentOrElse(
                            asking -> goOn(round.answer(asking, answer.get())), () -> answersAhead.add(answer.get()));
        }
    }

    private void correct(int index) {
        if (!state.running()) {
            correcting = Optional.of(round.correct(index));
            picker.clear();
            contradiction.flatMap(finder -> finder.trueAnswer(index)).ifPresent(picker::set);
        }
    }

    private void stopCorrecting() {
        correcting = Optional.empty();
        picker.clear();
    }

    private void takeBack() {
        round.takeBack().orTell(this::tell).ifPresent(this::startFrom);
    }

    private void restart() {
        startFrom(CodebreakerRound.start(view.game(), blank.variant()));
    }

    private void startFrom(CodebreakerRound position) {
        answersAhead.clear();
        picker.clear();
        goOn(position);
    }

    /** Runs {@code action}, after a confirmation if answers would be lost. A codebreaker round is never saved. */
    private void leave(boolean found, Runnable action) {
        if (found || round.exchanges().isEmpty()) {
            action.run();
            return;
        }
        navigator.open(Dialog.confirm(
                navigator,
                Message.of("breaker.leave.title"),
                Message.of("breaker.leave.text"),
                Message.of("give-up.stay"),
                new Dialog.Choice(Message.of("breaker.leave.go"), action)));
    }

    @Override
    protected void pasted(String text) {
        if (answering()) {
            picker.paste(text);
        } else {
            contradiction.ifPresentOrElse(finder -> finder.pasted(text), () -> tell(Message.of("round.over")));
        }
    }
}
