package hunch.games.mastermind.view.board;

import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import hunch.ui.screens.MoveMarks;
import hunch.ui.style.Appearance;
import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;

/**
 * A Mastermind board that scales to its room: the secret on top, the played rows with their answers, the row being
 * filled, and the holes still to come. It knows nothing of rounds, and is made anew for each frame.
 */
public final class BoardWidget extends Widget {
    private final Appearance appearance;
    private final Board board;
    private final List<Clue> clues;
    private boolean hasSecret;
    private String uncovered = "";
    private Optional<PegRow> entry = Optional.empty();
    private Runnable submit = () -> {};
    private boolean focused;
    private Set<Integer> lit = Set.of();
    private Optional<IntConsumer> onRow = Optional.empty();
    private int rows;
    private boolean worded = true;
    private Optional<MoveMarks> marks = Optional.empty();

    /** Creates a board that shows only {@code clues}. The other methods add parts to it. */
    public BoardWidget(Appearance appearance, Board board, List<Clue> clues) {
        this.appearance = appearance;
        this.board = board;
        this.clues = clues;
        this.rows = clues.size();
    }

    /** Adds the secret's row, covered. */
    public BoardWidget covered() {
        hasSecret = true;
        return this;
    }

    /** Adds the secret's row, uncovering {@code share} of its pegs, from 0 to 1, from the left. */
    public BoardWidget secret(Code secret, double share) {
        uncovered = secret.digits().substring(0, (int) (Math.min(1, share) * secret.pegs()));
        return covered();
    }

    /**
     * Adds the row that the player is filling. Once the row is full, a click on the button beside it runs
     * {@code onSubmit}.
     */
    public BoardWidget entry(PegRow row, boolean hasFocus, Runnable onSubmit) {
        focused = hasFocus;
        entry = Optional.of(row);
        submit = onSubmit;
        return this;
    }

    /** Adds rows of empty holes until the board has {@code allRows} rows. */
    public BoardWidget holes(int allRows) {
        rows = allRows;
        return this;
    }

    /** Highlights the played rows in {@code litRows}, counted from 0. */
    public BoardWidget lit(Set<Integer> litRows) {
        lit = litRows;
        return this;
    }

    /** Sets the action for a click on a played row, which receives the row's index. */
    public BoardWidget onRow(IntConsumer action) {
        onRow = Optional.of(action);
        return this;
    }

    /** Shows the answers as key pegs only, without words, to suit a small preview. */
    public BoardWidget wordless() {
        worded = false;
        return this;
    }

    /** Adds the marks of a finished round. Its squares take the place of the answers in words. */
    public BoardWidget marked(MoveMarks moveMarks) {
        marks = Optional.of(moveMarks);
        return wordless().onRow(moveMarks.onMove());
    }

    @Override
    public void paint(Pen room) {
        int filling = entry.isPresent() ? 1 : 0;
        int waiting = Math.max(0, rows - clues.size() - filling);
        boolean secretFits = hasSecret && clues.size() + 2 * filling + 2 <= room.height();
        BoardScale.Contents contents = new BoardScale.Contents(
                board.pegs(), wordsWidth(), secretFits, clues.size(), entry.isPresent(), waiting);
        int beside = marks.isPresent() ? MoveMarks.SQUARE_COLUMNS : 0;
        BoardScale scale = BoardScale.fit(contents, room.width() - beside, room.height());
        int used = contents.rows(scale.played(), scale.ends(), clues.size());
        int holePitch = Math.max(1, Math.min(scale.played().rowPitch, (room.height() - used) / Math.max(1, waiting)));
        int needed = used + waiting * holePitch;
        int spare = room.height() - needed;
        // A board that nearly fills its room takes all of it, so that its edges stay put from guess to guess.
        int height = spare <= Math.max(2, waiting) ? room.height() : needed + (needed > clues.size() ? 2 : 0);
        Pen whole = room.middle(scale.across().width() + beside, height);
        int margin = height >= needed + 2 ? 1 : 0;
        BoardRows painter = new BoardRows(appearance, scale.across(), whole, margin);
        Pen pen = whole.from(0, margin);

        int top = secretFits ? painter.secret(scale.ends(), uncovered) : 0;
        for (int index = Math.max(0, used - room.height()); index < clues.size(); index++) {
            int clicked = index;
            Pen place = pen.rows(top, scale.played().rowPitch);
            onRow.ifPresent(action -> place.onClick(() -> action.accept(clicked)));
            top = paintPlayed(painter, top, scale.played(), index);
        }
        if (entry.isPresent()) {
            top = painter.entry(top, scale.ends(), clues.size(), entry.get(), focused, submit);
        }
        painter.holes(top + Math.min(1, Math.max(0, height - needed - 2 * margin)), holePitch, rows - waiting, rows);
    }

    /** Returns the least width at which the answers still fit beside the board in words. */
    public int narrowest() {
        BoardScale.Contents contents = new BoardScale.Contents(board.pegs(), wordsWidth(), false, 0, false, 0);
        return new BoardScale.Across(contents, PegSize.FLAT, 1, BoardScale.Words.BESIDE).width();
    }

    private int paintPlayed(BoardRows painter, int top, PegSize size, int index) {
        int next = painter.played(
                top,
                size,
                index,
                clues,
                lit.contains(index)
                        || marks.filter(known -> known.isChosen(index)).isPresent());
        marks.ifPresent(known -> painter.marks(top + size.height / 2, index, known));
        return next;
    }

    private int wordsWidth() {
        int answer = appearance.words().say(new Feedback(0, 0).message()).length();
        int legend =
                Pegs.legend(appearance).stream().mapToInt(Line::width).max().orElseThrow();
        return worded ? Math.max(answer, legend) : 0;
    }
}
