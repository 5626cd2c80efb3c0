package hunch.games.mastermind.view.commands;

import hunch.cli.Command;
import hunch.cli.CommandException;
import hunch.cli.Flag;
import hunch.cli.Invocation;
import hunch.cli.ReviewJson;
import hunch.core.GameKit;
import hunch.core.Round;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.coach.RealGame;
import hunch.play.Opening;

/** {@code hunch review mastermind}: the review of a game at a real board, or the analysis board with its rows. */
public final class ReviewMastermind {
    private ReviewMastermind() {}

    public static Command command(GameKit<MastermindState> kit) {
        return Command.of(
                        "review mastermind",
                        "menu.analysis.about",
                        invocation -> run(invocation, kit),
                        BoardFlags.CLUE,
                        Flag.JSON)
                .with(BoardFlags.VARIANT.flags());
    }

    private static void run(Invocation invocation, GameKit<MastermindState> kit) {
        Board board = BoardFlags.board(invocation);
        RealGame game = new RealGame(board, BoardFlags.clues(invocation, board));
        Round round = CommandException.unlessRefused(game.asRound());
        if (invocation.has(Flag.JSON)) {
            invocation.printJson(ReviewJson.of(invocation.talk(), kit, round));
        } else {
            invocation.play(new Opening.ShowAnalysis(kit.id(), board.id(), game.exchanges()));
        }
    }
}
