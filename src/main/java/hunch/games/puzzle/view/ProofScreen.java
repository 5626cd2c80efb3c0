package hunch.games.puzzle.view;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.base.Message;
import hunch.games.mastermind.proof.Fact;
import hunch.games.mastermind.proof.Proof;
import hunch.games.mastermind.proof.ProofLine;
import hunch.games.mastermind.proof.Step;
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.games.mastermind.view.board.CodeEditor;
import hunch.games.mastermind.view.board.NotesGrid;
import hunch.games.puzzle.Puzzle;
import hunch.games.puzzle.PuzzleHints;
import hunch.ui.Job;
import hunch.ui.Navigator;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Placeholder;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.ScrollingText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The screen that steps through a puzzle's proof, a line at a time. It highlights the rows and cells that each line
 * uses.
 */
final class ProofScreen extends Screen {
    /** One line of one step, both counted from 0. */
    private record Page(int step, int line) {}

    private final Message puzzleTitle;
    private final Puzzle puzzle;
    private final Job<Proof> proving;
    private final ScrollingText text = new ScrollingText();
    private List<Page> pages = List.of();

    /** The index of the page in sight. One past the last is the page that states the solution. */
    private int pageIndex;

    ProofScreen(Navigator navigator, Message puzzleTitle, Puzzle puzzle, PuzzleHints hints) {
        super(navigator);
        this.puzzleTitle = puzzleTitle;
        this.puzzle = puzzle;
        this.proving = work(
                () -> hints.proof(puzzle),
                proof -> pages = IntStream.range(0, proof.steps().size())
                        .boxed()
                        .flatMap(step -> IntStream.range(
                                        0, proof.steps().get(step).lines().size())
                                .mapToObj(line -> new Page(step, line)))
                        .toList());
        text.onClick(() -> move(1));
    }

    @Override
    protected TerminalSize neededSize(TerminalSize terminal) {
        return ROOMY;
    }

    @Override
    protected Message title() {
        return Message.of("title", puzzleTitle, Message.of("puzzle.proof"));
    }

    @Override
    protected Message help() {
        return Message.of("puzzle.proof.help", Message.of("proof.legend"));
    }

    @Override
    protected Component body(TerminalSize room) {
        if (proving.running()) {
            return Placeholder.framed(this, title(), Message.of("thinking"));
        }
        Proof proof = proving.value().orElseThrow();
        BoardWidget board = new BoardWidget(appearance(), puzzle.board(), puzzle.clues());
        NotesGrid grid = new NotesGrid(appearance(), puzzle.board());
        Frame page;
        boolean supposing = false;
        if (pageIndex == pages.size()) {
            board.secret(puzzle.solution(), 1);
            grid.showing(proof.gridAfter(proof.steps().size(), puzzle.board()), List.of(), List.of());
            page = new Frame(
                    say("puzzle.proof.end"), text.show(List.of(line(PuzzleHints.ending(proof, puzzle), Ink.GOOD))));
        } else {
            Page now = pages.get(pageIndex);
            Step step = proof.steps().get(now.step());
            ProofLine line = step.lines().get(now.line());
            supposing = step.isATrial();
            board.covered().lit(line.rows().stream().map(row -> row - 1).collect(Collectors.toSet()));
            grid.showing(
                    proof.gridAfter(now.step(), puzzle.board())
                            .with(line.supposed())
                            .with(line.found()),
                    line.found(),
                    line.read());
            page = stepSoFar(proof, now, room.getColumns() - Frame.COLUMNS);
        }
        Frame known = new Frame(say(supposing ? "puzzle.proof.supposing" : "puzzle.proof.known"), grid);
        return column(
                grow(row(
                        grow(new Frame(say("puzzle.panel"), board).tight()),
                        wide(CodeEditor.sideWidth(room), supposing ? known.tinted(Ink.WARN) : known))),
                tall(room.getRows() * 2 / 5, page));
    }

    /**
     * Builds the panel with the step's lines up to {@code now}, followed by the earlier conclusions that this line
     * uses.
     */
    private Frame stepSoFar(Proof proof, Page now, int width) {
        Step step = proof.steps().get(now.step());
        List<Line> lines = new ArrayList<>();
        for (int index = 0; index <= now.line(); index++) {
            ProofLine each = step.lines().get(index);
            String indent = "│ ".repeat(each.depth());
            lines.add(
                    line(each.text(), index == now.line() ? Ink.STRONG : Ink.DIM)
                            .wrap(width - indent.length() - 2)
                            .stream()
                            .map(part -> Line.of(indent, Ink.FAINT).plus(part))
                            .reduce((above, below) -> above.plus("\n", Ink.TEXT).plus(below))
                            .orElseThrow());
        }
        List<Fact> read = step.lines().get(now.line()).read();
        for (int use : step.uses()) {
            List<Fact> found = proof.steps().get(use - 1).facts();
            if (read.stream().anyMatch(fact -> found.stream().anyMatch(earlier -> earlier.implies(fact)))) {
                lines.add(line(
                        Message.of(
                                "puzzle.proof.uses",
                                use,
                                proof.steps().get(use - 1).conclusion()),
                        Ink.INFO));
            }
        }
        return new Frame(say("puzzle.proof.step", now.step() + 1, proof.steps().size()), text.show(lines))
                .corner(
                        step.lines().size() > 1
                                ? say(
                                        "puzzle.proof.line",
                                        now.line() + 1,
                                        step.lines().size())
                                : "")
                .caption(line(Message.of("puzzle.proof.legend"), Ink.DIM));
    }

    private void move(int steps) {
        pageIndex = Math.max(0, Math.min(pages.size(), pageIndex + steps));
        text.toParagraph(
                pageIndex < pages.size() ? Math.max(0, pages.get(pageIndex).line() - 1) : 0);
    }

    @Override
    protected Optional<Interactable> focus() {
        return proving.value().map(proof -> text);
    }

    @Override
    protected void bind(Bindings keys) {
        keys.onValue(Shortcut.HORIZONTAL, "key.step", this::move);
        if (pageIndex < pages.size()) {
            keys.on(Shortcut.CONFIRM, "key.next-step", () -> move(1));
        } else {
            keys.on(Shortcut.CONFIRM, "key.close", navigator::back).once();
        }
        keys.onValue(Shortcut.VERTICAL, "key.scroll", text::scroll);
        keys.onValue(Shortcut.LIST, "", this::move);
    }
}
