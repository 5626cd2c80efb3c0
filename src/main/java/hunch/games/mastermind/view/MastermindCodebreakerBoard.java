package hunch.games.mastermind.view;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.solver.Position;
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.games.mastermind.view.board.KeyPegPicker;
import hunch.games.mastermind.view.board.PegRow;
import hunch.games.mastermind.view.board.PegSize;
import hunch.games.mastermind.view.board.Pegs;
import hunch.ui.HunchWindow;
import hunch.ui.screens.CodebreakerBoard;
import hunch.ui.screens.Editor;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.TextBlock;
import hunch.ui.widgets.Widget;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The board on which the computer breaks the player's code, and the legend of its colours and key pegs. */
final class MastermindCodebreakerBoard implements CodebreakerBoard {
    private static final int USUAL_ROWS = 6;

    private final HunchWindow window;
    private final Board board;
    private final KeyPegPicker picker;

    MastermindCodebreakerBoard(HunchWindow window, Board board) {
        this.window = window;
        this.board = board;
        this.picker = new KeyPegPicker(window, board.pegs());
    }

    @Override
    public Editor answerEditor() {
        return picker;
    }

    @Override
    public Component board(Position position) {
        List<Clue> clues = position.exchanges().stream().map(Clue::of).toList();
        BoardWidget shown = new BoardWidget(window.appearance(), board, clues)
                .holes(Math.max(USUAL_ROWS, clues.size() + 1))
                .lit(position.marked().stream().boxed().collect(Collectors.toSet()))
                .onRow(position.onExchange());
        position.guess().ifPresent(guess -> shown.entry(PegRow.showing(board, new Code(guess)), false, () -> {}));
        TextBlock rules = new TextBlock(window.line(
                        Message.of("mastermind.breaker.rules", board.pegs(), board.colours(), board.repeatsRule()),
                        Ink.TEXT))
                .inTheMiddle();
        return clues.isEmpty() ? column(tall(4, rules), grow(shown)) : shown;
    }

    @Override
    public Frame companion(Position position) {
        return new Frame(window.say("mastermind.board.colours"), Widget.of(this::paintLegend));
    }

    private void paintLegend(Pen room) {
        int lines = (board.colours() + 1) / 2;
        List<Line> keys = Pegs.legend(window.appearance());
        PegSize size = Stream.of(PegSize.ROUND, PegSize.SPACED)
                .filter(larger -> lines * larger.rowPitch + keys.size() + 1 <= room.height())
                .findFirst()
                .orElse(PegSize.FLAT);
        Pen pen = room.middle(room.width(), Math.min(room.height(), lines * size.rowPitch + keys.size() + 1));
        for (int colour = 0; colour < board.colours(); colour++) {
            Pen cell = pen.from(colour / lines * pen.width() / 2, colour % lines * size.rowPitch);
            size.paintNamed(cell, colour, window.appearance());
        }
        for (int row = 0; row < keys.size(); row++) {
            pen.text(0, pen.height() - keys.size() + row, keys.get(row));
        }
    }
}
