package hunch.tui.screen;

import hunch.core.Message;
import hunch.games.mastermind.Board;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.window.Bindings;
import hunch.tui.window.Shortcut;
import java.util.List;
import java.util.Optional;

/** Designs a Mastermind board. Only legal boards can be reached. */
final class CustomBoardPage extends FormPage {
    private final Lobby lobby;
    private final MastermindView view;
    private Board board;
    private Optional<Message> refusal = Optional.empty();

    CustomBoardPage(Lobby lobby, MastermindView view, Board start) {
        super(lobby.desk());
        this.lobby = lobby;
        this.view = view;
        this.board = start;
    }

    @Override
    protected Message title() {
        return Message.of("title", view.kit().name(), Message.of("variant.custom"));
    }

    @Override
    protected Optional<Message> help() {
        return Optional.of(Message.of("mastermind.custom.about"));
    }

    @Override
    protected void beforeInput() {
        refusal = Optional.empty();
    }

    @Override
    List<Field> fields() {
        int pegs = board.pegs();
        int colours = board.colours();
        int guesses = board.guesses();
        boolean repeats = board.repeats();
        return List.of(
                new Field(
                        Message.of("mastermind.board.pegs"),
                        Message.verbatim(pegs),
                        step -> change(pegs + step, colours, guesses, repeats)),
                new Field(
                        Message.of("mastermind.board.colours"),
                        Message.verbatim(colours),
                        step -> change(pegs, colours + step, guesses, repeats)),
                new Field(
                        Message.of("mastermind.board.guesses"),
                        Message.verbatim(guesses),
                        step -> change(pegs, colours, guesses + step, repeats)),
                new Field(
                        Message.of("mastermind.board.repeats"),
                        Message.of(repeats ? "yes" : "no"),
                        step -> change(pegs, colours, guesses, !repeats)));
    }

    private void change(int pegs, int colours, int guesses, boolean repeats) {
        refusal = Board.fault(pegs, colours, guesses, repeats);
        if (refusal.isEmpty()) {
            board = new Board(pegs, colours, guesses, repeats);
        }
    }

    @Override
    void preview(Canvas canvas, int chosenField) {
        Message rules = view.kit().narrator().rules(board.id());
        canvas.rows(0, 4).paragraph(0, say(refusal.orElse(rules)), refusal.isPresent() ? Ink.BAD : Ink.TEXT);
        view.sketch(canvas.from(0, 4), desk.look(), board.id());
    }

    @Override
    protected void bind(Bindings keys) {
        bindFields(keys);
        keys.on(Shortcut.CONFIRM, "key.play", () -> lobby.playFresh(view.kit().id(), board.id()));
        keys.on(Shortcut.BACK, "key.menu", desk::back);
    }
}
