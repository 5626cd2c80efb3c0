package hunch.games.mastermind.view.board;

import hunch.base.Message;
import hunch.base.Result;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The row that the player is putting together: its pegs, those that are locked, and the cursor. */
public final class PegRow {
    private static final int EMPTY = -1;

    private final Board board;
    private final int[] colours;
    private final BitSet locked = new BitSet();
    private int cursor;

    /** True once the last free peg has been typed, so that a full row refuses another digit. */
    private boolean pastEnd;

    public PegRow(Board board) {
        this.board = board;
        this.colours = new int[board.pegs()];
        Arrays.fill(colours, EMPTY);
    }

    /** Returns a full row with no cursor, for showing a guess that the player cannot edit. */
    public static PegRow showing(Board board, Code code) {
        PegRow row = new PegRow(board);
        row.set(code);
        row.moveTo(EMPTY);
        return row;
    }

    /** Binds the digits, the arrows and erasing. {@code refuse} is told why a digit was not taken. */
    public void bind(Bindings keys, Consumer<Message> refuse) {
        keys.onValue(
                        Shortcut.DIGIT,
                        "key.colour",
                        digit -> put(Code.DIGITS.indexOf('0' + digit)).orTell(refuse))
                .named(board.digitRange());
        keys.onValue(Shortcut.HORIZONTAL, "key.peg", step -> moveTo(Math.floorMod(cursor + step, colours.length)))
                .helpOnly();
        keys.onValue(Shortcut.VERTICAL, "key.change", step -> turn(-step)).helpOnly();
        keys.on(Shortcut.DELETE, "key.erase", this::erase).helpOnly();
    }

    /**
     * Sets the peg under the cursor to {@code colour} and moves to the next unlocked peg. Rejects a colour that the
     * board lacks, or one typed past the end of a full row.
     */
    public Result<PegRow> put(int colour) {
        if (colour >= board.colours()) {
            return Result.reject("mastermind.refuse.colour", Pegs.digit(colour), board.digitRange());
        }
        if (pastEnd && isFull()) {
            return Result.reject("mastermind.refuse.full");
        }
        colours[cursor] = colour;
        int next = locked.nextClearBit(cursor + 1);
        pastEnd = next >= colours.length;
        cursor = pastEnd ? cursor : next;
        return Result.accept(this);
    }

    /** Fills the whole row, locked pegs too, as if it had been typed. */
    public void set(Code code) {
        Arrays.setAll(colours, code::colourAt);
        moveTo(colours.length - 1);
        pastEnd = true;
    }

    /**
     * Copies {@code code} into the row, to be typed over from the start. A locked peg of another colour is unlocked and
     * replaced.
     */
    public void copy(Code code) {
        IntStream.range(0, colours.length)
                .filter(peg -> colours[peg] != code.colourAt(peg))
                .forEach(locked::clear);
        Arrays.setAll(colours, code::colourAt);
        toStart();
    }

    /** Empties the pegs that are not locked. */
    public void clear() {
        Arrays.setAll(colours, peg -> locked.get(peg) ? colours[peg] : EMPTY);
        toStart();
    }

    private void toStart() {
        moveTo(locked.nextClearBit(0) % colours.length);
    }

    private void moveTo(int peg) {
        cursor = peg;
        pastEnd = false;
    }

    private void turn(int step) {
        int from = colours[cursor] == EMPTY && step < 0 ? 0 : colours[cursor];
        colours[cursor] = Math.floorMod(from + step, board.colours());
    }

    /** Empties the peg under the cursor or, when that is empty, the nearest one back that is set and not locked. */
    private void erase() {
        moveTo(IntStream.range(0, colours.length)
                .map(back -> Math.floorMod(cursor - back, colours.length))
                .filter(peg -> colours[peg] != EMPTY && (peg == cursor || !locked.get(peg)))
                .findFirst()
                .orElse(locked.nextClearBit(0) % colours.length));
        colours[cursor] = EMPTY;
        locked.clear(cursor);
    }

    /** Moves the cursor to {@code peg} or, if the cursor is already there, changes the peg to the next colour. */
    void click(int peg) {
        if (peg == cursor) {
            turn(1);
        }
        moveTo(peg);
    }

    /** Locks or unlocks {@code peg}. An empty hole stays unlocked. */
    void toggleLock(int peg) {
        locked.set(peg, !locked.get(peg) && colours[peg] != EMPTY);
    }

    /**
     * Locks or unlocks the peg under the cursor or, if that hole is empty, the peg before it. Rejects if that is empty
     * too.
     */
    Result<PegRow> toggleLock() {
        int peg = colours[cursor] == EMPTY ? Math.max(0, cursor - 1) : cursor;
        toggleLock(peg);
        return colours[peg] == EMPTY ? Result.reject("mastermind.refuse.lock") : Result.accept(this);
    }

    String digitRange() {
        return board.digitRange();
    }

    int cursor() {
        return cursor;
    }

    OptionalInt colourAt(int peg) {
        return colours[peg] == EMPTY ? OptionalInt.empty() : OptionalInt.of(colours[peg]);
    }

    boolean isLocked(int peg) {
        return locked.get(peg);
    }

    boolean hasLocks() {
        return !locked.isEmpty();
    }

    /** Returns the digits of the pegs that are set, skipping empty holes. */
    public String digits() {
        return Arrays.stream(colours)
                .filter(colour -> colour != EMPTY)
                .mapToObj(Pegs::digit)
                .collect(Collectors.joining());
    }

    public boolean isFull() {
        return digits().length() == colours.length;
    }

    /**
     * Returns the row as text to save, two characters for each peg: its digit or a dot, and then "!" if it is locked or
     * else a dot.
     */
    String write() {
        return IntStream.range(0, colours.length)
                .mapToObj(
                        peg -> (colours[peg] == EMPTY ? "." : Pegs.digit(colours[peg])) + (locked.get(peg) ? "!" : "."))
                .collect(Collectors.joining());
    }

    /**
     * Restores the row from text that {@link #write} returned. A character that is no colour of the board leaves its
     * hole empty.
     */
    void read(String written) {
        for (int peg = 0; peg < Math.min(colours.length, written.length() / 2); peg++) {
            int colour = Code.DIGITS.indexOf(written.charAt(2 * peg));
            colours[peg] = colour < board.colours() ? colour : EMPTY;
            locked.set(peg, colours[peg] != EMPTY && written.charAt(2 * peg + 1) == '!');
        }
        IntStream.range(0, colours.length)
                .filter(peg -> colours[peg] == EMPTY)
                .findFirst()
                .ifPresentOrElse(this::moveTo, this::toStart);
    }
}
