package hunch.games.puzzle.view;

import hunch.cli.Command;
import hunch.cli.Flag;
import hunch.core.GameKit;
import hunch.core.Levels;
import hunch.games.Game;
import hunch.games.puzzle.PuzzleHinter;
import hunch.games.puzzle.PuzzleLevels;
import hunch.games.puzzle.PuzzleNarrator;
import hunch.games.puzzle.PuzzleRules;
import hunch.games.puzzle.PuzzleState;
import hunch.plain.Dialogue;
import hunch.play.Request;
import hunch.ui.screens.GameView;
import java.util.List;
import java.util.Optional;

/** The puzzles, whole. */
public final class Puzzles implements Game<PuzzleState> {
    private final PuzzleHinter hinter = new PuzzleHinter();
    private final Levels levels = new PuzzleLevels();
    private final GameKit<PuzzleState> kit =
            new GameKit<>(new PuzzleRules(), hinter, new PuzzleNarrator(), Optional.of(levels));

    @Override
    public GameKit<PuzzleState> kit() {
        return kit;
    }

    @Override
    public GameView<PuzzleState> view() {
        return new PuzzleView(kit, hinter);
    }

    @Override
    public Dialogue<PuzzleState> dialogue() {
        return new PuzzleDialogue(kit);
    }

    @Override
    public List<Command> commands() {
        Flag level = Flag.withValue("--level", "N", "puzzle.flag.level");
        Command play = Command.of(
                kit.id(),
                "puzzle.about",
                invocation ->
                        invocation.play(new Request.AtLevel(kit.id(), invocation.number(level, 1, levels.highest()))),
                level);
        return List.of(play, Worksheet.command(kit));
    }
}
