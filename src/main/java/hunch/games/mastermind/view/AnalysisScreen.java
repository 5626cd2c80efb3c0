package hunch.games.mastermind.view;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.base.Message;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import hunch.games.mastermind.coach.RealGame;
import hunch.games.mastermind.view.board.BoardForm;
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.games.mastermind.view.board.CodeEditor;
import hunch.games.mastermind.view.board.KeyPegPicker;
import hunch.games.mastermind.view.typing.ClueReader;
import hunch.ui.Dialog;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Editor;
import hunch.ui.screens.Routes;
import hunch.ui.screens.review.ReviewScreen;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Form;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The analysis board, where the player enters the rows of a game played on a physical board to get hints and a review.
 */
final class AnalysisScreen extends Screen {
    private final Routes routes;
    private final MastermindView view;
    private final BoardForm numbers;
    private final Form boardForm;
    private RealGame rows;
    private AnalysisHints hints;
    private CodeEditor entry;

    /** The row being entered: the next one, or an earlier one that is being corrected. */
    private int row;

    /**
     * The picker for the row's key pegs. It is present only while the player chooses them, after entering the guess.
     */
    private Optional<KeyPegPicker> keyPegs = Optional.empty();

    private final Widget finishedBoard = Widget.of(pen ->
            dressed(new BoardWidget(appearance(), rows.board(), rows.clues())).paint(pen));
    private boolean choosingBoard;

    AnalysisScreen(Routes routes, MastermindView view, RealGame start) {
        super(routes.navigator());
        this.routes = routes;
        this.view = view;
        this.numbers = new BoardForm(this, start.board());
        this.boardForm = new Form(numbers::fields);
        this.rows = start;
        this.hints = new AnalysisHints(this, view.game().hints(), start);
        this.row = start.clues().size();
        this.entry = emptyRow();
    }

    private CodeEditor emptyRow() {
        CodeEditor editor =
                new CodeEditor(this, rows.board(), () -> rows.clues().subList(0, row));
        editor.dressBoard(this::dressed);
        editor.onMouseSubmit(this::submit);
        return editor;
    }

    private KeyPegPicker emptyKeyPegs() {
        KeyPegPicker picker = new KeyPegPicker(this, rows.board().pegs());
        picker.onMouseSubmit(this::submit);
        return picker;
    }

    private void change(RealGame changed) {
        hints.cancel();
        rows = changed;
        hints = new AnalysisHints(this, view.game().hints(), changed);
        editRow(changed.clues().size());
    }

    private void editRow(int wanted) {
        row = wanted;
        keyPegs = Optional.empty();
        entry = emptyRow();
        if (correcting()) {
            entry.copy(rows.clues().get(row).guess());
        }
    }

    private boolean correcting() {
        return row < rows.clues().size();
    }

    private boolean entering() {
        return correcting() || !rows.over();
    }

    @Override
    protected void tick() {
        if (!numbers.board().equals(rows.board())) {
            change(new RealGame(numbers.board(), List.of()));
        }
    }

    @Override
    protected TerminalSize neededSize(TerminalSize terminal) {
        return ROOMY;
    }

    @Override
    protected Message title() {
        return Message.of("title", Message.of("menu.analysis"), rows.board().title());
    }

    @Override
    protected Message help() {
        return Message.of("analysis.help");
    }

    @Override
    protected Component body(TerminalSize room) {
        List<Component> side = new ArrayList<>();
        int taken = choosingBoard
                ? numbers.fields().size() + Frame.ROWS
                : keyPegs.map(picker -> picker.rows(room.getRows() / 3) + Frame.ROWS)
                        .orElse(0);
        if (choosingBoard) {
            side.add(boardForm.bordered(say("variant.custom")));
        }
        keyPegs.ifPresent(picker -> side.add(tall(
                taken,
                new Frame(say("analysis.key-pegs", row + 1), picker.component())
                        .tight()
                        .caption(answer().map(keys -> line(keys.message(), Ink.STRONG))
                                .orElse(line(Message.of("analysis.key-pegs.how"), Ink.DIM))))));
        side.addAll(hints.panels(room.getRows() - taken));
        String title = entering() ? say(correcting() ? "analysis.correcting" : "analysis.entering", row + 1) : "";
        Component board = entering() ? entry.component() : finishedBoard;
        return row(grow(new Frame(title, board).tight()), wide(Math.max(36, room.getColumns() / 3), column(side)));
    }

    private BoardWidget dressed(BoardWidget board) {
        return board.holes(rows.board().guesses()).lit(hints.litRows()).onRow(this::editRow);
    }

    @Override
    protected Optional<Interactable> focus() {
        return Optional.of(
                choosingBoard
                        ? boardForm.component()
                        : keyPegs.map(Editor::focus).orElse(entering() ? entry.focus() : finishedBoard));
    }

    @Override
    protected void bind(Bindings keys) {
        if (choosingBoard) {
            boardForm.bind(keys);
            keys.on(Shortcut.CONFIRM, "key.close", () -> choosingBoard = false);
            keys.on(Shortcut.BACK, "", () -> choosingBoard = false);
        } else if (keyPegs.isPresent()) {
            keys.on(Shortcut.ENTER, "key.enter-row", this::submit).once();
            keyPegs.get().bind(keys);
            keys.on(Shortcut.BACK, "key.back", () -> keyPegs = Optional.empty());
        } else {
            bindBoard(keys);
        }
    }

    private void bindBoard(Bindings keys) {
        if (entering()) {
            entry.bind(keys);
            keys.on(Shortcut.ENTER, "key.key-pegs", this::submit).helpOnly();
        }
        hints.bind(keys);
        if (rows.clues().isEmpty()) {
            keys.on(Shortcut.letter('b'), "key.board", () -> choosingBoard = true);
            return;
        }
        hints.round()
                .ifPresent(round -> keys.on(
                        Shortcut.REVIEW,
                        "key.review",
                        () -> navigator.open(ReviewScreen.ofRealBoard(routes, view, round))));
        keys.on(
                Shortcut.letter('c'),
                "key.correct",
                () -> editRow(Math.floorMod(row - 1, rows.clues().size() + 1)));
        if (correcting()) {
            keys.on(Shortcut.letter('x'), "key.remove-row", () -> change(rows.without(row)));
            keys.on(Shortcut.BACK, "key.back", () -> editRow(rows.clues().size()));
        }
        keys.on(Shortcut.BACK, "key.back", this::askToLeave);
    }

    private void submit() {
        entry.move().map(Code::new).orTell(this::tell).ifPresent(code -> {
            if (keyPegs.isEmpty()) {
                KeyPegPicker picker = emptyKeyPegs();
                if (correcting()) {
                    picker.set(rows.clues().get(row).feedback().toString());
                }
                keyPegs = Optional.of(picker);
            } else {
                answer().ifPresentOrElse(
                                keys -> change(rows.with(row, new Clue(code, keys))),
                                () -> tell(Message.of("analysis.key-pegs.how")));
            }
        });
    }

    private Optional<Feedback> answer() {
        return keyPegs.flatMap(KeyPegPicker::chosen);
    }

    private void askToLeave() {
        navigator.open(Dialog.confirm(
                navigator,
                Message.of("menu.analysis"),
                Message.of("analysis.leave"),
                Message.of("analysis.leave.stay"),
                new Dialog.Choice(Message.of("analysis.leave.go"), navigator::back)));
    }

    /** Fills the row from a pasted code. A whole clue, such as 1122=1,0, also sets the key pegs. */
    @Override
    protected void pasted(String text) {
        if (!entering() || choosingBoard) {
            super.pasted(text);
            return;
        }
        Optional<Clue> clue =
                ClueReader.read(appearance().words(), rows.board(), text).value();
        entry.paste(clue.map(whole -> whole.guess().digits()).orElse(text));
        keyPegs = clue.map(whole -> emptyKeyPegs());
        clue.ifPresent(whole -> keyPegs.orElseThrow().set(whole.feedback().toString()));
    }
}
