package hunch.games.mastermind.view;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.core.Message;
import hunch.core.Result;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import hunch.games.mastermind.coach.RealGame;
import hunch.games.mastermind.view.board.BoardForm;
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.games.mastermind.view.board.KeyPegPicker;
import hunch.games.mastermind.view.board.PegRow;
import hunch.games.mastermind.view.typing.ClueReader;
import hunch.games.mastermind.view.typing.CodeReader;
import hunch.ui.Dialog;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Routes;
import hunch.ui.screens.review.ReviewScreen;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Form;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The analysis board: the player enters the rows of a game at a real board, and has the coach for it. */
final class AnalysisScreen extends Screen {
    private final Routes routes;
    private final MastermindView view;
    private final BoardForm numbers;
    private final Form boardForm;
    private RealGame game;
    private AnalysisAdvice advice;
    private PegRow entry;
    private BoardWidget shown;

    /** The row being entered: the next one, or an earlier one that is being corrected. */
    private int row;

    /** Present once the row's pegs are set, while its key pegs are. */
    private Optional<KeyPegPicker> keyPegs = Optional.empty();

    private final Widget keyPegGrid = Widget.of(pen -> keyPegs.ifPresent(picker -> picker.paint(pen, this::submit)));
    private boolean choosingBoard;

    AnalysisScreen(Routes routes, MastermindView view, RealGame start) {
        super(routes.navigator());
        this.routes = routes;
        this.view = view;
        this.numbers = new BoardForm(this, start.board());
        this.boardForm = new Form(numbers::fields);
        this.game = start;
        this.advice = new AnalysisAdvice(this, view.kit().coach(), start);
        this.entry = new PegRow(start.board());
        this.row = start.clues().size();
        this.shown = board();
    }

    private void change(RealGame changed) {
        advice.cancel();
        game = changed;
        advice = new AnalysisAdvice(this, view.kit().coach(), changed);
        turnTo(changed.clues().size());
    }

    private void turnTo(int wanted) {
        row = wanted;
        keyPegs = Optional.empty();
        entry = new PegRow(game.board());
        if (correcting()) {
            entry.copy(game.clues().get(row).guess());
        }
    }

    private boolean correcting() {
        return row < game.clues().size();
    }

    private boolean entering() {
        return correcting() || !game.over();
    }

    @Override
    protected void tick() {
        if (!numbers.board().equals(game.board())) {
            change(new RealGame(numbers.board(), List.of()));
        }
    }

    @Override
    protected Message title() {
        return Message.of(
                "title",
                Message.of("menu.analysis"),
                view.kit().narrator().variant(game.board().id()));
    }

    @Override
    protected Message help() {
        return Message.of("analysis.help");
    }

    @Override
    protected Component body(TerminalSize room) {
        shown = board();
        List<Component> side = new ArrayList<>();
        int taken = choosingBoard
                ? numbers.fields().size() + Frame.ROWS
                : keyPegs.map(picker -> picker.rows(room.getRows() / 3) + Frame.ROWS)
                        .orElse(0);
        if (choosingBoard) {
            side.add(tall(taken, new Frame(say("variant.custom"), boardForm.component()).tight()));
        }
        keyPegs.ifPresent(picker -> side.add(tall(
                taken,
                new Frame(say("analysis.key-pegs", row + 1), keyPegGrid)
                        .tight()
                        .caption(answer().map(keys -> line(keys.message(), Ink.STRONG))
                                .orElse(line(Message.of("analysis.key-pegs.how"), Ink.DIM))))));
        side.addAll(advice.panels(room.getRows() - taken));
        String title = entering() ? say(correcting() ? "analysis.correcting" : "analysis.entering", row + 1) : "";
        return row(grow(new Frame(title, shown).tight()), wide(Math.max(36, room.getColumns() / 3), column(side)));
    }

    private BoardWidget board() {
        BoardWidget board = new BoardWidget(
                        appearance(), game.board(), game.clues().subList(0, row))
                .holes(game.board().guesses())
                .lit(advice.litRows())
                .onRow(this::turnTo);
        return entering() ? board.entry(entry, this::submit) : board;
    }

    @Override
    protected Optional<Interactable> focus() {
        return Optional.of(choosingBoard ? boardForm.component() : keyPegs.isPresent() ? keyPegGrid : shown);
    }

    @Override
    protected void bind(Bindings keys) {
        if (choosingBoard) {
            boardForm.bind(keys);
            keys.on(Shortcut.CONFIRM, "key.close", () -> choosingBoard = false);
            keys.on(Shortcut.BACK, "", () -> choosingBoard = false);
        } else if (keyPegs.isPresent()) {
            keys.on(Shortcut.ENTER, "key.enter-row", this::submit);
            keyPegs.get().bind(keys);
            keys.on(Shortcut.BACK, "key.back", () -> keyPegs = Optional.empty());
        } else {
            bindBoard(keys);
        }
    }

    private void bindBoard(Bindings keys) {
        if (entering()) {
            entry.bind(keys, this::tell);
            keys.on(Shortcut.ENTER, "key.key-pegs", this::submit).helpOnly();
        }
        advice.bind(keys);
        if (game.clues().isEmpty()) {
            keys.on(Shortcut.letter('b'), "key.board", () -> choosingBoard = true);
            return;
        }
        advice.round()
                .ifPresent(round -> keys.on(
                        Shortcut.REVIEW,
                        "key.review",
                        () -> navigator.open(new ReviewScreen<>(routes, view, round, ReviewScreen.Source.REAL_BOARD))));
        keys.on(
                Shortcut.letter('c'),
                "key.correct",
                () -> turnTo(Math.floorMod(row - 1, game.clues().size() + 1)));
        if (correcting()) {
            keys.on(Shortcut.letter('x'), "key.remove-row", () -> change(game.without(row)))
                    .once();
            keys.on(Shortcut.BACK, "key.back", () -> turnTo(game.clues().size()));
        }
        keys.on(Shortcut.BACK, "key.back", this::askToLeave);
    }

    private void submit() {
        game.board().code(entry.digits()).orTell(this::tell).ifPresent(code -> {
            if (keyPegs.isEmpty()) {
                KeyPegPicker picker = new KeyPegPicker(this, code.pegs());
                if (correcting()) {
                    picker.choose(game.clues().get(row).feedback().toString());
                }
                keyPegs = Optional.of(picker);
            } else {
                answer().ifPresentOrElse(
                                keys -> change(game.with(row, new Clue(code, keys))),
                                () -> tell(Message.of("analysis.key-pegs.how")));
            }
        });
    }

    private Optional<Feedback> answer() {
        return keyPegs.flatMap(KeyPegPicker::chosen).map(Feedback::parse);
    }

    private void askToLeave() {
        navigator.open(Dialog.confirm(
                navigator,
                Message.of("menu.analysis"),
                Message.of("analysis.leave"),
                Message.of("analysis.leave.stay"),
                new Dialog.Choice(Message.of("analysis.leave.go"), navigator::back)));
    }

    /** A code fills the row, and a whole clue such as 1122=1,0 sets its key pegs too. */
    @Override
    protected void pasted(String text) {
        if (!entering() || choosingBoard) {
            super.pasted(text);
            return;
        }
        Optional<Clue> clue =
                ClueReader.read(appearance().words(), game.board(), text).value();
        Result<Code> code = clue.map(whole -> Result.accept(whole.guess()))
                .orElseGet(() -> CodeReader.read(appearance().words(), game.board(), text));
        code.orTell(this::tell).ifPresent(read -> {
            entry.set(read);
            keyPegs = clue.map(whole -> new KeyPegPicker(this, read.pegs()));
            keyPegs.ifPresent(
                    picker -> picker.choose(clue.orElseThrow().feedback().toString()));
        });
    }

    @Override
    protected List<Message> temptingWords() {
        return game.board().colourNames();
    }
}
