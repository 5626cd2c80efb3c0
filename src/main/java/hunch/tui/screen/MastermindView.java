package hunch.tui.screen;

import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.SeededRandom;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import hunch.games.mastermind.MastermindState;
import hunch.play.ActiveRound;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.draw.Line;
import hunch.tui.window.Look;
import hunch.tui.window.Page;
import java.util.List;

/** Mastermind on the shared screens. */
public final class MastermindView extends GameView<MastermindState> {
    public MastermindView(GameKit<MastermindState> kit) {
        super(kit);
    }

    @Override
    List<Row> rows(String lastVariant) {
        List<String> boards = Board.NAMES.contains(lastVariant) ? Board.NAMES : Lists.plus(Board.NAMES, lastVariant);
        return List.of(new Row(kit().name(), Lists.plus(boards, CUSTOM), lastVariant));
    }

    @Override
    Message label(String variant) {
        if (Board.NAMES.contains(variant)) {
            return super.label(variant);
        }
        Board board = Board.of(variant);
        return Message.verbatim(board.pegs() + "×" + board.colours());
    }

    @Override
    void sketch(Canvas canvas, Look look, String variant) {
        Board board = Board.of(variant);
        SeededRandom random = new SeededRandom(board.colours());
        Code secret = board.draw(random);
        for (int row = 1; row <= 3; row++) {
            Code guess = row == 3 ? secret : board.draw(random);
            Line keys = Pegs.keys(look, secret.answer(guess), board.pegs(), board.pegs() > 4 ? 0 : 1);
            canvas.centred(
                    row, Pegs.onBoard(Pegs.code(guess, 1).plus("  ", Ink.BOARD).plus(keys)));
        }
    }

    @Override
    Page page(Lobby lobby, ActiveRound<MastermindState> play) {
        return new MastermindPage(lobby, kit(), play);
    }

    @Override
    void chooseVariant(Lobby lobby, List<String> among) {
        if (among.contains(CUSTOM)) {
            lobby.desk()
                    .open(new CustomBoardPage(
                            lobby, this, Board.of(lobby.session().lastVariant(kit().rules()))));
        } else {
            super.chooseVariant(lobby, among);
        }
    }

    @Override
    Line brief(Look look, Message move) {
        return Pegs.onBoard(Pegs.code(new Code(look.words().say(move)), 0));
    }

    @Override
    Line briefAnswer(Look look, String variant, Message answer) {
        Feedback feedback = new Feedback(
                (Integer) answer.details().get(0), (Integer) answer.details().get(1));
        int pegs = Board.of(variant).pegs();
        return Pegs.onBoard(Pegs.keys(look, feedback, pegs, pegs <= 4 ? 1 : 0));
    }

    @Override
    void breakerLegend(Canvas area, Look look, String variant) {
        Canvas inside = area.panel(look.words().say("mastermind.panel.keys"));
        Pegs.legend(inside, look);
        inside.paragraph(3, look.words().say("mastermind.breaker.legend"), Ink.DIM);
    }

    @Override
    Message breakerRules(String variant) {
        return Board.of(variant).breakerRules();
    }
}
