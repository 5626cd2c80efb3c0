package hunch.games.mastermind.view.board;

import hunch.games.mastermind.Board;
import hunch.ui.HunchWindow;
import hunch.ui.widgets.Form;
import java.util.List;
import java.util.function.IntConsumer;

/** The form fields for a board's pegs, colours, guesses and repeats. A change to an illegal board is refused. */
public final class BoardForm {
    private final HunchWindow window;
    private Board board;

    public BoardForm(HunchWindow window, Board start) {
        this.window = window;
        this.board = start;
    }

    public Board board() {
        return board;
    }

    /** Returns the four fields, to be shown in a {@link Form}. */
    public List<Form.Field> fields() {
        int pegs = board.pegs();
        int colours = board.colours();
        int guesses = board.guesses();
        boolean repeats = board.repeats();
        return List.of(
                field("mastermind.board.pegs", pegs, step -> change(pegs + step, colours, guesses, repeats)),
                field("mastermind.board.colours", colours, step -> change(pegs, colours + step, guesses, repeats)),
                field("mastermind.board.guesses", guesses, step -> change(pegs, colours, guesses + step, repeats)),
                field(
                        "mastermind.board.repeats",
                        window.say(repeats ? "yes" : "no"),
                        step -> change(pegs, colours, guesses, !repeats)));
    }

    private Form.Field field(String name, Object value, IntConsumer turn) {
        return new Form.Field(window.say(name), value.toString(), turn);
    }

    private void change(int pegs, int colours, int guesses, boolean repeats) {
        board = Board.of(pegs, colours, guesses, repeats).orTell(window::tell).orElse(board);
    }
}
