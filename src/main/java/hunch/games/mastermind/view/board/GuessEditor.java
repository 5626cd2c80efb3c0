package hunch.games.mastermind.view.board;

import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.core.Message;
import hunch.core.Result;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.view.typing.CodeReader;
import hunch.ui.HunchWindow;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import java.util.List;
import java.util.Optional;

/**
 * What the player works with while thinking: the row being filled and the notes grid, with the keys for both. It knows
 * nothing of rounds, so a puzzle or the analysis board can use it as a round does.
 */
public final class GuessEditor {
    private static final Shortcut NOTES = Shortcut.letter('m');
    private static final String PARTING = "/";

    private final HunchWindow window;
    private final Board board;
    private final PegRow entry;
    private final NotesGrid notes;
    private boolean inNotes;
    private int copied = -1;

    /** Starts from what {@link #write} gave, or from an empty text. */
    public GuessEditor(HunchWindow window, Board board, String written) {
        this.window = window;
        this.board = board;
        this.entry = new PegRow(board);
        this.notes = new NotesGrid(window.appearance(), board)
                .editable(colour -> entry.put(colour).ifPresent(window::tell));
        int parting = written.indexOf(PARTING);
        if (parting >= 0) {
            entry.read(written.substring(0, parting));
            notes.read(written.substring(parting + 1));
        }
    }

    /** The row and the notes as text to save; empty while both are blank. */
    public String write() {
        String written = entry.write() + PARTING + notes.write();
        return written.replace(".", "").equals(PARTING) ? "" : written;
    }

    public PegRow entry() {
        return entry;
    }

    /** Makes the row ready for the next guess. */
    public void nextRow() {
        entry.clear();
        copied = -1;
    }

    /** The board with the row being filled on it. A click on a played row copies it. */
    public BoardWidget board(List<Clue> clues, Runnable submit) {
        return new BoardWidget(window.appearance(), board, clues)
                .entry(entry, submit)
                .onRow(index -> entry.copy(clues.get(index).guess()));
    }

    /** The notes or else the board, whichever has the keys. */
    public Interactable focus(BoardWidget shown) {
        return inNotes ? notes : shown;
    }

    /** The notes in their frame, as a part of a column in a room of this size. */
    public Component framedNotes(TerminalSize room) {
        boolean spaced = notes.rows(true) + Frame.ROWS <= room.getRows() * 3 / 5 && room.getRows() >= 30;
        Line offer = Line.of("m ", Ink.ACCENT).plus(window.say("mastermind.notes.open"), Ink.DIM);
        Frame frame = new Frame(window.say("mastermind.panel.notes"), notes).corner(inNotes ? Line.EMPTY : offer);
        return tall(notes.rows(spaced) + Frame.ROWS, frame);
    }

    /** The width for the column beside the board. */
    public static int sideWidth(TerminalSize room) {
        return Math.min(48, 26 + (room.getColumns() - 80) / 3);
    }

    /** Binds the keys of the row or of the notes. Enter is called by {@code submitLabel}. */
    public void bind(Bindings keys, List<Clue> clues, String submitLabel, Runnable submit) {
        if (inNotes) {
            keys.on(Shortcut.TAB, "", () -> inNotes = false);
            notes.bind(keys);
            keys.on(NOTES, "key.leave-notes", () -> inNotes = false);
            keys.on(Shortcut.BACK, "", () -> inNotes = false);
            keys.on(Shortcut.ENTER, "", () -> inNotes = false);
            return;
        }
        entry.bind(keys, window::tell);
        keys.on(Shortcut.ENTER, submitLabel, submit);
        if (!clues.isEmpty()) {
            keys.on(Shortcut.letter('c'), "key.copy", () -> copyEarlier(clues));
        }

        keys.on(NOTES, "key.notes", () -> inNotes = true).helpOnly();
    }

    /** For a game of several guesses, in which a peg can stay for the next. */
    public void bindLocking(Bindings keys) {
        if (!inNotes) {
            keys.on(Shortcut.letter('l'), "key.lock", () -> entry.toggleLock().ifPresent(window::tell));
        }
    }

    /** The latest row first, and with each further press the one before. */
    private void copyEarlier(List<Clue> clues) {
        copied = copied <= 0 || copied >= clues.size() ? clues.size() - 1 : copied - 1;
        entry.copy(clues.get(copied).guess());
    }

    /** Fills the row from a paste, or says why not. */
    public Optional<Message> pasted(String text) {
        Result<Code> code = CodeReader.read(window.appearance().words(), board, text);
        code.value().ifPresent(read -> {
            entry.set(read);
            inNotes = false;
        });
        return code.refusal();
    }

    /** What to type instead of a character that does nothing. */
    public Message stray(String typed) {
        return inNotes
                ? Message.of("refuse.key", typed)
                : Message.of("mastermind.refuse.key", typed, board.digitRange());
    }
}
