package hunch.games.mastermind.view.board;

import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.base.Message;
import hunch.base.Result;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.proof.Fact;
import hunch.games.mastermind.view.typing.CodeReader;
import hunch.ui.HunchWindow;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Editor;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The editor for a code: the row that the player fills under the played rows, and an optional grid of notes. */
public final class CodeEditor extends Editor {
    private static final Shortcut NOTES = Shortcut.letter('m');

    /** The separator between the row and the grid of notes in the saved text. */
    private static final String PARTING = "/";

    private final Board board;
    private final Supplier<List<Clue>> clues;
    private final PegRow entry;
    private final NotesGrid notes;
    private final Widget widget = Widget.of(this::paint);
    private UnaryOperator<BoardWidget> dressing = shown -> shown;
    private boolean inNotes;
    private int copied = -1;

    public CodeEditor(HunchWindow window, Board board, Supplier<List<Clue>> clues) {
        super(
                window,
                typed -> CodeReader.read(window.appearance().words(), board, typed)
                        .map(Code::digits));
        this.board = board;
        this.clues = clues;
        this.entry = new PegRow(board);
        this.notes = new NotesGrid(window.appearance(), board)
                .editable(colour -> entry.put(colour).orTell(window::tell));
    }

    /** Returns the row and the notes as text to save, or "" if both are blank. The format must never change. */
    public String write() {
        String written = entry.write() + PARTING + notes.write();
        return written.replace(".", "").equals(PARTING) ? "" : written;
    }

    /** Restores the row and the notes from text that {@link #write} returned. */
    public void restore(String written) {
        int parting = written.indexOf(PARTING);
        if (parting >= 0) {
            entry.read(written.substring(0, parting));
            notes.read(written.substring(parting + 1));
        }
    }

    /** Returns the player's marks in the grid of notes, as facts. */
    public List<Fact> marks() {
        return notes.facts();
    }

    /**
     * Sets a function that adds to the board before each drawing, such as the covered secret, lit rows or empty holes.
     */
    public void dressBoard(UnaryOperator<BoardWidget> change) {
        dressing = change;
    }

    private void paint(Pen pen) {
        List<Clue> rows = clues.get();
        dressing.apply(new BoardWidget(window.appearance(), board, rows)
                        .entry(entry, widget.isFocused(), this::submitByMouse)
                        .onRow(index -> entry.copy(rows.get(index).guess())))
                .paint(pen);
    }

    @Override
    public Component component() {
        return widget;
    }

    @Override
    public Interactable focus() {
        return inNotes ? notes : widget;
    }

    /** Builds the framed grid of notes for the side column of a screen of size {@code room}. */
    public Component framedNotes(TerminalSize room) {
        boolean spaced = notes.rows(true) + Frame.ROWS <= room.getRows() * 3 / 5 && room.getRows() >= 30;
        Line offer = Line.of("m ", Ink.ACCENT).plus(window.say("mastermind.notes.open"), Ink.DIM);
        return tall(
                notes.rows(spaced) + Frame.ROWS,
                new Frame(window.say("mastermind.panel.notes"), notes).corner(inNotes ? Line.EMPTY : offer));
    }

    /** Returns the width of the column of notes beside the board. */
    public static int sideWidth(TerminalSize room) {
        return Math.min(48, 26 + (room.getColumns() - 80) / 3);
    }

    @Override
    public void bind(Bindings keys) {
        entry.bind(keys, window::tell);
    }

    /** Binds the keys of the row or of the notes, whichever has the focus. In the notes, Enter only leaves them. */
    public void bindRowOrNotes(Bindings keys) {
        if (!inNotes) {
            bind(keys);
            return;
        }
        keys.on(Shortcut.TAB, "", () -> inNotes = false);
        notes.bind(keys);
        keys.on(Shortcut.letter('u'), "key.undo", this::undo);
        keys.on(NOTES, "key.leave-notes", () -> inNotes = false);
        keys.on(Shortcut.BACK, "", () -> inNotes = false);
        keys.on(Shortcut.ENTER, "", () -> inNotes = false);
    }

    /** Binds the keys that copy a row, lock a peg and open the notes. */
    public void bindTools(Bindings keys, boolean mayLock) {
        if (inNotes) {
            return;
        }
        if (!clues.get().isEmpty()) {
            keys.on(Shortcut.letter('c'), "key.copy", this::copyEarlier);
        }
        if (mayLock) {
            keys.on(Shortcut.letter('l'), "key.lock", () -> entry.toggleLock().orTell(window::tell));
        }
        keys.on(NOTES, "key.notes", () -> inNotes = true).helpOnly();
        keys.on(Shortcut.letter('u'), "key.undo-note", this::undo).helpOnly();
    }

    private void undo() {
        if (!notes.undo()) {
            window.tell(Message.of("mastermind.refuse.undo"));
        }
    }

    /** Copies the latest guess into the row. Each further call copies the guess before that. */
    private void copyEarlier() {
        List<Clue> rows = clues.get();
        copied = copied <= 0 || copied >= rows.size() ? rows.size() - 1 : copied - 1;
        copy(rows.get(copied).guess());
    }

    /** Fills the row with {@code code} and moves the cursor to the start, so that the player can type over it. */
    public void copy(Code code) {
        entry.copy(code);
    }

    @Override
    public Result<String> move() {
        return board.code(entry.digits()).map(Code::digits);
    }

    @Override
    public void set(String move) {
        entry.set(new Code(move));
        inNotes = false;
    }

    @Override
    public void clear() {
        entry.clear();
        copied = -1;
    }

    @Override
    public Message refusalOfKey(String typed) {
        return inNotes ? super.refusalOfKey(typed) : Message.of("mastermind.refuse.key", typed, board.digitRange());
    }
}
