package hunch.games.mastermind.view.board;

import com.googlecode.lanterna.TerminalSize;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.proof.Fact;
import hunch.games.mastermind.proof.Grid;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.style.Appearance;
import hunch.ui.style.Glyphs;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A grid of colour by peg, each cell open, ruled out or certain. It is also the legend of the colours' names. */
public final class NotesGrid extends Widget {
    /** The state of one colour on one peg: open, ruled out or certain. */
    public enum Mark {
        OPEN('.', "·", Ink.DIM),
        OUT('x', "×", Ink.BAD),
        CERTAIN('v', "✓", Ink.GOOD);

        private final char written;
        private final String glyph;
        private final Ink ink;

        Mark(char written, String glyph, Ink ink) {
            this.written = written;
            this.glyph = glyph;
            this.ink = ink;
        }

        static Mark in(Grid grid, int colour, int peg) {
            if (grid.is(peg, colour)) {
                return CERTAIN;
            }
            return grid.canBe(peg, colour) ? OPEN : OUT;
        }
    }

    private final Appearance appearance;
    private final Board board;
    private final Mark[] marks;
    private final Map<Integer, Ink> lit = new HashMap<>();
    private boolean editable;
    private IntConsumer onColour = colour -> {};

    /** The marks as they were before each change, the latest on top. */
    private final Deque<Mark[]> earlier = new ArrayDeque<>();

    /** The marks from just before each colour was ruled out on every peg, keyed by that colour. */
    private final Map<Integer, Mark[]> beforeStriking = new HashMap<>();

    private int cursorColour;
    private int cursorPeg;

    /** Creates a read-only grid with every cell open. */
    public NotesGrid(Appearance appearance, Board board) {
        this.appearance = appearance;
        this.board = board;
        this.marks = new Mark[board.colours() * board.pegs()];
        Arrays.fill(marks, Mark.OPEN);
    }

    /** Lets a click change a cell, and makes a click on a colour's label call {@code pickColour}. */
    NotesGrid editable(IntConsumer pickColour) {
        editable = true;
        onColour = pickColour;
        return this;
    }

    /** Sets the mark of one cell. Colours and pegs both count from 0. */
    void mark(int colour, int peg, Mark mark) {
        marks[colour * board.pegs() + peg] = mark;
    }

    /**
     * Fills the grid from {@code known}. Highlights the cells of {@code found} strongly, and the cells of {@code read}
     * less so.
     */
    public NotesGrid showing(Grid known, List<Fact> found, List<Fact> read) {
        for (int colour = 0; colour < board.colours(); colour++) {
            for (int peg = 0; peg < board.pegs(); peg++) {
                mark(colour, peg, Mark.in(known, colour, peg));
            }
        }
        read.forEach(fact -> light(fact, Ink.NOTICE));
        found.forEach(fact -> light(fact, Ink.BUTTON));
        return this;
    }

    /** Highlights the cell of {@code fact}, or the colour's whole row if the fact is about the colour's count. */
    private void light(Fact fact, Ink ink) {
        IntStream.range(0, board.pegs())
                .filter(peg -> !fact.isAboutAPeg() || peg == fact.number())
                .forEach(peg -> lit.put(fact.colour() * board.pegs() + peg, ink));
    }

    List<Fact> facts() {
        return IntStream.range(0, marks.length)
                .filter(cell -> marks[cell] != Mark.OPEN)
                .mapToObj(cell -> new Fact(
                        marks[cell] == Mark.CERTAIN ? Fact.Kind.IS : Fact.Kind.IS_NOT,
                        cell / board.pegs(),
                        cell % board.pegs()))
                .toList();
    }

    private Mark markAt(int colour, int peg) {
        return marks[colour * board.pegs() + peg];
    }

    /** Returns the height of the grid, with a blank row between the colours if {@code spaced} is true. */
    public int rows(boolean spaced) {
        return spaced ? 2 * board.colours() + 1 : board.colours() + 1;
    }

    void bind(Bindings keys) {
        keys.on(Shortcut.TOGGLE, "key.mark", () -> turn(cursorColour, cursorPeg));
        keys.onValue(
                Shortcut.VERTICAL,
                "key.colour",
                step -> cursorColour = Math.floorMod(cursorColour + step, board.colours()));
        keys.onValue(Shortcut.HORIZONTAL, "key.peg", step -> cursorPeg = Math.floorMod(cursorPeg + step, board.pegs()));
        keys.on(Shortcut.letter('x'), "key.strike", this::strikeColour);

        keys.onValue(
                        Shortcut.DIGIT,
                        "key.colour",
                        digit -> cursorColour = Math.min(board.colours() - 1, Code.DIGITS.indexOf('0' + digit)))
                .named(board.digitRange())
                .helpOnly();
        keys.on(Shortcut.DELETE, "key.erase", () -> {
                    earlier.push(marks.clone());
                    mark(cursorColour, cursorPeg, Mark.OPEN);
                })
                .helpOnly();
    }

    /** Takes the latest change back. Returns false when there is none. */
    boolean undo() {
        boolean changed = !earlier.isEmpty();
        if (changed) {
            System.arraycopy(earlier.pop(), 0, marks, 0, marks.length);
        }
        return changed;
    }

    private void turn(int colour, int peg) {
        earlier.push(marks.clone());
        cursorColour = colour;
        cursorPeg = peg;
        Mark next = switch (markAt(colour, peg)) {
            case OPEN -> Mark.OUT;
            case OUT -> Mark.CERTAIN;
            case CERTAIN -> Mark.OPEN;
        };
        mark(colour, peg, next);
    }

    /**
     * Rules out the colour under the cursor on every peg. If it is already ruled out everywhere, restores its earlier
     * marks.
     */
    private void strikeColour() {
        earlier.push(marks.clone());
        boolean allOut = IntStream.range(0, board.pegs()).allMatch(peg -> markAt(cursorColour, peg) == Mark.OUT);
        Mark[] before = allOut ? beforeStriking.remove(cursorColour) : beforeStriking.put(cursorColour, marks.clone());
        for (int peg = 0; peg < board.pegs(); peg++) {
            Mark restored = before == null ? Mark.OPEN : before[cursorColour * board.pegs() + peg];
            mark(cursorColour, peg, allOut ? restored : Mark.OUT);
        }
    }

    String write() {
        return Arrays.stream(marks).map(mark -> String.valueOf(mark.written)).collect(Collectors.joining());
    }

    void read(String written) {
        for (int cell = 0; cell < Math.min(marks.length, written.length()); cell++) {
            for (Mark mark : Mark.values()) {
                marks[cell] = mark.written == written.charAt(cell) ? mark : marks[cell];
            }
        }
    }

    @Override
    protected TerminalSize naturalSize() {
        return new TerminalSize(Pegs.WIDTH + 2 * board.pegs(), rows(false));
    }

    @Override
    public void paint(Pen pen) {
        List<String> names = board.colourNames().stream()
                .map(name -> " " + appearance.words().say(name))
                .toList();
        int longest = names.stream().mapToInt(String::length).max().orElse(0);
        boolean named = Pegs.WIDTH + longest + board.pegs() <= pen.width();
        int pitch = Math.max(1, Math.min(4, (pen.width() - Pegs.WIDTH - (named ? longest : 0)) / board.pegs()));
        int rowPitch = pen.height() >= rows(true) ? 2 : 1;
        Pen cells = pen.from(Math.max(0, pen.width() - pitch * board.pegs()), 0);
        for (int peg = 0; peg < board.pegs(); peg++) {
            cells.text(peg * pitch + pitch / 2, 0, Integer.toString(peg + 1), Ink.DIM);
        }
        for (int colour = 0; colour < board.colours(); colour++) {
            int picked = colour;
            int row = (colour + 1) * rowPitch;
            Line label = Pegs.peg(colour, pen.palette()).plus(named ? names.get(colour) : "", Ink.TEXT);
            pen.text(0, row, label);
            pen.area(0, row, label.width(), 1).onClick(() -> onColour.accept(picked));
            for (int peg = 0; peg < board.pegs(); peg++) {
                paintCell(cells.area(peg * pitch, row, pitch, 1), colour, peg);
            }
        }
    }

    private void paintCell(Pen cell, int colour, int peg) {
        Mark mark = markAt(colour, peg);
        boolean underCursor = editable && isFocused() && colour == cursorColour && peg == cursorPeg;
        String glyph = mark == Mark.CERTAIN && cell.palette().glyphs() == Glyphs.ASCII ? "v" : mark.glyph;
        cell.text(
                cell.width() / 2,
                0,
                glyph,
                underCursor ? Ink.BUTTON : lit.getOrDefault(colour * board.pegs() + peg, mark.ink));
        if (underCursor) {
            cell.cursor(cell.width() / 2, 0);
        }
        if (editable) {
            cell.onClick(() -> turn(colour, peg));
        }
    }
}
