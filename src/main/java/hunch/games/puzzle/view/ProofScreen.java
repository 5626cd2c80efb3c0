package hunch.games.puzzle.view;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.core.Message;
import hunch.games.mastermind.proof.Proof;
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
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.ScrollingText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Walks through a puzzle's proof. Each step lights the rows that it reads, and marks on the grid what it finds. */
final class ProofScreen extends Screen {
    private static final int ROOMY_ROWS = 30;

    private final Message puzzleTitle;
    private final Puzzle puzzle;
    private final Job<Proof> proving;
    private final ScrollingText text = new ScrollingText();
    private final ScrollingText conclusions = new ScrollingText();

    /** From 0. One past the last step is the page that states the solution. */
    private int at;

    ProofScreen(Navigator navigator, Message puzzleTitle, Puzzle puzzle, PuzzleHints hinter) {
        super(navigator);
        this.puzzleTitle = puzzleTitle;
        this.puzzle = puzzle;
        this.proving = work(() -> hinter.proof(puzzle), ready -> {});
        text.onClick(() -> move(1));
    }

    @Override
    protected Message title() {
        return Message.of("title", puzzleTitle, Message.of("puzzle.proof"));
    }

    @Override
    protected Message help() {
        return Message.of("puzzle.proof.help");
    }

    @Override
    protected Component body(TerminalSize room) {
        Proof proof = proving.value().orElse(new Proof(List.of(), false));
        Component above = row(
                grow(new Frame(say("puzzle.panel"), board(proof)).tight()),
                wide(CodeEditor.sideWidth(room), known(proof, room.getRows() >= ROOMY_ROWS)));
        return column(grow(above), tall(room.getRows() >= ROOMY_ROWS ? 10 : 8, page(proof)));
    }

    /** The grid and, where there is room, the latest conclusions in words: the grid cannot show a colour's number. */
    private Component known(Proof proof, boolean roomy) {
        NotesGrid grid = new NotesGrid(appearance(), puzzle.board())
                .showing(proof.gridAfter(at + 1, puzzle.board()), proof.gridAfter(at, puzzle.board()));
        Frame framed = new Frame(say("puzzle.proof.known"), grid);
        if (!roomy) {
            return framed;
        }
        List<Line> lines = IntStream.range(0, Math.min(at + 1, proof.steps().size()))
                .mapToObj(index -> line(
                        Message.of(
                                "labelled", index + 1, proof.steps().get(index).conclusion()),
                        index == at ? Ink.STRONG : Ink.DIM))
                .toList();
        return column(
                tall(grid.rows(false) + Frame.ROWS, framed),
                grow(new Frame(say("puzzle.proof.found"), conclusions.show(lines))));
    }

    private BoardWidget board(Proof proof) {
        BoardWidget board = new BoardWidget(appearance(), puzzle.board(), puzzle.clues());
        return at < proof.steps().size()
                ? board.covered().lit(proof.steps().get(at).asAdvice().litRows())
                : board.secret(puzzle.solution(), proving.running() ? 0 : 1);
    }

    private Frame page(Proof proof) {
        int steps = proof.steps().size();
        if (proving.running()) {
            return new Frame(say("thinking"), text);
        }
        Line dots = Line.of("•".repeat(at), Ink.INFO).plus("◆", Ink.ACCENT).plus("·".repeat(steps - at), Ink.DIM);
        if (at == steps) {
            return new Frame(
                            say("puzzle.proof.end"),
                            text.show(List.of(line(PuzzleHints.ending(proof, puzzle), Ink.GOOD))))
                    .corner(dots);
        }
        Step step = proof.steps().get(at);
        List<Line> lines = new ArrayList<>(List.of(line(step.text(), Ink.STRONG)));
        step.uses()
                .forEach(use -> lines.add(line(
                        Message.of(
                                "puzzle.proof.uses",
                                use,
                                proof.steps().get(use - 1).conclusion()),
                        Ink.DIM)));
        return new Frame(say("puzzle.proof.step", at + 1, steps), text.show(lines)).corner(dots);
    }

    private int lastPage() {
        return proving.value().map(proof -> proof.steps().size()).orElse(0);
    }

    private void move(int pages) {
        at = Math.max(0, Math.min(lastPage(), at + pages));
        text.toTop();
        conclusions.toParagraph(Math.max(0, Math.min(at, lastPage() - 1)));
    }

    @Override
    protected Optional<Interactable> focus() {
        return Optional.of(text);
    }

    @Override
    protected void bind(Bindings keys) {
        keys.onValue(Shortcut.HORIZONTAL, "key.step", this::move);
        if (at < lastPage()) {
            keys.on(Shortcut.CONFIRM, "key.next-step", () -> move(1));
        } else {
            keys.on(Shortcut.CONFIRM, "key.close", navigator::back);
        }
        keys.onValue(Shortcut.VERTICAL, "key.scroll", text::scroll);
        keys.onValue(Shortcut.LIST, "", this::move);
    }
}
