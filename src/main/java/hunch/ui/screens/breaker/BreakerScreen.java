package hunch.ui.screens.breaker;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.gui2.Panel;
import hunch.core.Message;
import hunch.core.Result;
import hunch.play.CodebreakerRound;
import hunch.ui.Dialog;
import hunch.ui.Job;
import hunch.ui.Navigator;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.AnswerPicker;
import hunch.ui.screens.BreakerBoard;
import hunch.ui.screens.GameView;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.LargeNumber;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Queue;

/** The computer guesses, and the player answers. Any answer can be taken back or corrected. */
public final class BreakerScreen extends Screen {
    private static final int PANEL_ROWS = 13;
    private static final Shortcut UNDO = Shortcut.letter('u');

    private final GameView<?> view;
    private final String variant;
    private final BreakerBoard board;
    private final AnswerPicker picker;

    /** Answers typed while the computer was still thinking of the guess that they belong to. */
    private final Queue<String> answersAhead = new ArrayDeque<>();

    private CodebreakerRound round;
    private Job<CodebreakerRound.State> state;
    private Optional<CodebreakerRound.Asking> correcting = Optional.empty();
    private Optional<SlipFinder> contradiction = Optional.empty();

    public BreakerScreen(Navigator navigator, GameView<?> view, String variant) {
        super(navigator);
        this.view = view;
        this.variant = variant;
        this.board = view.breakerBoard(this, variant).orElseThrow();
        this.picker = board.picker();
        this.round = CodebreakerRound.start(view.kit(), variant);
        this.state = work(round::state, this::arrive);
    }

    private void goOn(CodebreakerRound next) {
        state.cancel();
        round = next;
        correcting = Optional.empty();
        contradiction = Optional.empty();
        state = work(next::state, this::arrive);
    }

    private void arrive(CodebreakerRound.State now) {
        if (now instanceof CodebreakerRound.Asking asking && !answersAhead.isEmpty()) {
            goOn(round.answer(asking, answersAhead.remove()));
            return;
        }
        answersAhead.clear();
        if (now instanceof CodebreakerRound.Contradiction) {
            contradiction = Optional.of(new SlipFinder(this, round, board, this::readSecret));
        }
    }

    private Result<String> readSecret(String typed) {
        return view.input().secret(appearance().words(), variant, typed);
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
    protected Message title() {
        return Message.of("title", Message.of("menu.breaker"), view.kit().name());
    }

    @Override
    protected Message help() {
        return Message.of("breaker.help", board.rules());
    }

    @Override
    protected Component body(TerminalSize room) {
        Optional<CodebreakerRound.Asking> next = asking().filter(unused -> correcting.isEmpty());
        OptionalInt marked = correcting
                .map(asking -> OptionalInt.of(asking.index()))
                .or(() -> contradiction.map(finder -> OptionalInt.of(finder.marked())))
                .orElse(OptionalInt.empty());
        BreakerBoard.Sight sight = new BreakerBoard.Sight(
                round.exchanges(), next.map(CodebreakerRound.Asking::guess), marked, this::correct);
        Frame main = new Frame(say("breaker.panel.guesses"), board.board(sight))
                .corner(next.map(asking -> say("breaker.possible", asking.possible()))
                        .orElse(""))
                .tight();
        Frame panel =
                answering() ? question() : contradiction.map(SlipFinder::framed).orElseGet(this::found);
        Panel side = column(tall(Math.max(PANEL_ROWS, room.getRows() * 9 / 20), panel), grow(board.companion(sight)));
        return row(grow(main), wide(board.sideWidth(room), side));
    }

    private Frame question() {
        int number = asking().map(CodebreakerRound.Asking::index)
                        .orElse(round.exchanges().size())
                + 1;
        Line guess = asking().map(asking -> line(Message.of("breaker.is-it", board.detail(asking.guess())), Ink.STRONG))
                .orElse(Line.of(say("thinking"), Ink.WARN));
        Line answer = picker.chosen()
                .map(chosen -> line(round.breaker().describe(chosen), Ink.ACCENT))
                .orElse(Line.of(say("breaker.unanswered"), Ink.DIM));
        Widget inside = Widget.of(room -> {
            int rows = picker.rows(room.height() - 2);
            int gap = room.height() >= rows + 4 ? 1 : 0;
            Pen pen = room.middle(room.width(), rows + 2 + 2 * gap);
            pen.centred(0, guess);
            picker.paint(pen.rows(1 + gap, rows), this::answer);
            pen.centred(pen.height() - 1, answer);
        });
        return new Frame(say(correcting.isPresent() ? "breaker.panel.correct" : "breaker.panel.guess", number), inside)
                .tight()
                .tinted(Ink.ACCENT);
    }

    private Frame found() {
        int guesses = round.exchanges().size();
        Widget inside = Widget.of(room -> {
            Pen pen = room.middle(room.width(), LargeNumber.ROWS + 4);
            LargeNumber.paintOrWrite(pen, guesses, Ink.GOOD);
            pen.centred(LargeNumber.ROWS + 1, say("breaker.found", guesses), Ink.GOOD);
            pen.button(LargeNumber.ROWS + 3, say("end.again"), this::restart);
        });
        return new Frame(say("end.title"), inside).tinted(Ink.ACCENT);
    }

    @Override
    protected Optional<Interactable> focus() {
        return contradiction.filter(unused -> !answering()).map(SlipFinder::field);
    }

    @Override
    protected void bind(Bindings keys) {
        boolean found = !answering() && contradiction.isEmpty();
        if (answering()) {
            picker.bind(keys);
            keys.on(Shortcut.ENTER, "key.answer", this::answer);
            keys.on(Shortcut.DELETE, "key.erase", picker::clear).helpOnly();
        } else if (found) {
            keys.on(Shortcut.CONFIRM, "key.new", this::restart).deliberate();
        } else {
            contradiction.get().bind(keys, this::correct);
        }
        keys.on(UNDO, round.exchanges().isEmpty() ? "" : "key.undo", this::takeBack)
                .once();
        keys.on(Shortcut.NEW, found ? "" : "key.new", () -> leave(found, this::restart))
                .once();
        if (correcting.isPresent()) {
            keys.on(Shortcut.BACK, "key.back", this::stopCorrecting);
        } else {
            keys.on(Shortcut.BACK, "key.menu", () -> leave(found, navigator::home));
        }
    }

    private void answer() {
        Optional<String> answer = picker.chosen();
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
            contradiction.flatMap(finder -> finder.trueAnswer(index)).ifPresent(picker::choose);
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
        startFrom(CodebreakerRound.start(view.kit(), variant));
    }

    private void startFrom(CodebreakerRound position) {
        answersAhead.clear();
        picker.clear();
        goOn(position);
    }

    /** Nothing of this round is saved, so answers are not thrown away unasked. */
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
            view.input()
                    .answer(appearance().words(), variant, text)
                    .orTell(this::tell)
                    .ifPresent(picker::choose);
        } else {
            contradiction.ifPresentOrElse(finder -> finder.pasted(text), () -> tell(Message.of("round.over")));
        }
    }
}
