package hunch.games.mastermind.view;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.gui2.Panel;
import hunch.base.Message;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.view.board.BoardForm;
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.games.mastermind.view.board.PegSize;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Preview;
import hunch.ui.screens.Routes;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Form;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.util.List;
import java.util.Optional;

/** The form that sets up a custom Mastermind board, with a preview beside it. */
final class CustomBoardScreen extends Screen {
    private final Routes routes;

    private final BoardForm numbers;
    private final Form form;

    CustomBoardScreen(Routes routes, Board start) {
        super(routes.navigator());
        this.routes = routes;

        this.numbers = new BoardForm(this, start);
        this.form = new Form(numbers::fields);
    }

    @Override
    protected Message title() {
        return Message.of("title", Message.of("mastermind.name"), Message.of("variant.custom"));
    }

    @Override
    protected Message help() {
        return Message.of("mastermind.custom.about");
    }

    @Override
    protected Component body(TerminalSize room) {
        Board board = numbers.board();
        int width = Math.max(36, room.getColumns() / 3);
        Line rules = line(board.rules(), Ink.TEXT);
        Panel left = column(
                form.bordered(say("variant.custom")),
                grow(new Frame(say("mastermind.board.colours"), Widget.of(pen -> paintColours(pen, board)))));
        return row(
                wide(width, left),
                grow(Preview.of(
                        say(board.shortTitle()),
                        new BoardWidget(appearance(), board, List.of())
                                .covered()
                                .holes(board.guesses()),
                        List.of(rules),
                        room.getColumns() - width)));
    }

    /** Paints the board's colours in two columns, at a size that would fit all ten colours. */
    private void paintColours(Pen pen, Board board) {
        int perColumn = Board.MAX_COLOURS / 2;
        PegSize size = pen.height() >= perColumn * PegSize.ROUND.rowPitch && pen.width() >= 38
                ? PegSize.ROUND
                : PegSize.SPACED;
        Pen area = pen.middle(pen.width(), perColumn * size.rowPitch);
        for (int colour = 0; colour < board.colours(); colour++) {
            Pen cell = area.area(
                    colour / perColumn * (pen.width() / 2),
                    colour % perColumn * size.rowPitch,
                    pen.width() / 2,
                    size.height);
            size.paintNamed(cell, colour, appearance());
        }
    }

    @Override
    protected Optional<Interactable> focus() {
        return Optional.of(form.component());
    }

    @Override
    protected void bind(Bindings keys) {
        form.bind(keys);
        keys.on(
                Shortcut.CONFIRM,
                "key.play",
                () -> routes.playInstead(routes.session().rounds().choose(numbers.board())));
    }
}
