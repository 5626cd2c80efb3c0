package hunch.games.puzzle.view;

import hunch.cli.Command;
import hunch.cli.Flag;
import hunch.core.Game;
import hunch.games.InstalledGame;
import hunch.games.puzzle.PuzzleGame;
import hunch.games.puzzle.PuzzleHints;
import hunch.games.puzzle.PuzzleState;
import hunch.play.Destination;
import hunch.play.round.Ladder;
import java.util.List;
import java.util.Optional;

/** Connects the puzzles to the full screen, plain mode and the command line. */
public final class Puzzles {
    private Puzzles() {}

    public static InstalledGame<PuzzleState> install() {
        PuzzleHints hints = new PuzzleHints();
        Game<PuzzleState> game = PuzzleGame.create(hints);
        return new InstalledGame<>(
                game,
                () -> new PuzzleView(game, hints),
                () -> new PuzzlePrompts(game),
                () -> List.of(play(game), Worksheet.command(game, hints)));
    }

    private static Command play(Game<PuzzleState> game) {
        Flag flag = Flag.withValue("--level", "N", "puzzle.flag.level");
        return Command.of(
                game.id(),
                "puzzle.about",
                invocation -> {
                    Ladder ladder = invocation.session().rounds().ladder(game).orElseThrow();
                    Optional<Integer> level = invocation.number(flag, 1, ladder.highest());
                    invocation.play(session ->
                            new Destination.StartRound(level.map(ladder::fresh).orElseGet(ladder::resume)));
                },
                flag);
    }
}
