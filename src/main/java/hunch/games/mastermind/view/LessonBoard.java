package hunch.games.mastermind.view;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.games.mastermind.view.board.Pegs;
import hunch.ui.HunchWindow;
import hunch.ui.screens.ExerciseBoard;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.TextBlock;

/** A lesson's rows under a covered code, with the colours' names, which its sentences use. */
record LessonBoard(HunchWindow window, MastermindState position) implements ExerciseBoard {
    @Override
    public Component arrange(TerminalSize room) {
        BoardWidget rows = new BoardWidget(window.appearance(), position.board(), position.clues())
                .covered()
                .holes(1);
        return column(grow(new Frame(window.say("mastermind.name"), rows).tight()), colours(room));
    }

    Component colours(TerminalSize room) {
        TextBlock names = new TextBlock(Pegs.named(position.board(), window.appearance()));
        return tall(
                names.rowsAt(room.getColumns() - Frame.COLUMNS) + Frame.ROWS,
                new Frame(window.say("mastermind.board.colours"), names));
    }
}
