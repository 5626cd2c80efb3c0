package hunch.games.mastermind.view.commands;

import hunch.cli.Command;
import hunch.cli.CommandException;
import hunch.cli.Flag;
import hunch.cli.Invocation;
import hunch.cli.ReviewJson;
import hunch.core.Game;
import hunch.core.Replay;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.coach.RealGame;
import hunch.plain.review.ReviewReport;
import hunch.play.Destination;

/**
 * The command {@code hunch review mastermind}, which reviews a game played on a physical board or opens its rows on the
 * analysis board.
 */
public final class ReviewMastermind {
    private ReviewMastermind() {}

    public static Command command(Game<MastermindState> game) {
        return Command.of(
                        "review mastermind",
                        "menu.analysis.about",
                        invocation -> run(invocation, game),
                        BoardFlags.CLUE,
                        BoardFlags.DIGITS,
                        Flag.JSON)
                .with(BoardFlags.VARIANT.flags());
    }

    private static void run(Invocation invocation, Game<MastermindState> game) {
        BoardFlags.chooseWords(invocation);
        Board board = BoardFlags.board(invocation);
        RealGame rows = new RealGame(board, BoardFlags.clues(invocation, board));
        Replay<MastermindState> replay = CommandException.unlessRefused(rows.replay());
        if (invocation.has(Flag.JSON)) {
            invocation.printJson(ReviewJson.of(invocation.console(), game, replay));
        } else if (invocation.has(BoardFlags.DIGITS)) {
            // The analysis board draws colours, so a game of digits is reviewed in words.
            if (rows.clues().isEmpty()) {
                throw CommandException.wrongCall("cli.needs-flag", BoardFlags.DIGITS, BoardFlags.CLUE);
            }
            ReviewReport.ofRealBoard(invocation.console(), game, replay).print();
        } else {
            invocation.play(new Destination.ShowAnalysis(board, rows.exchanges()));
        }
    }
}
