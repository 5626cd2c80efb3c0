package hunch.games.mastermind.view;

import hunch.cli.Command;
import hunch.cli.PlayCommands;
import hunch.cli.WithOthersCommands;
import hunch.core.GameKit;
import hunch.games.Game;
import hunch.games.mastermind.MastermindNarrator;
import hunch.games.mastermind.MastermindRules;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.coach.MastermindCoach;
import hunch.games.mastermind.view.commands.BoardFlags;
import hunch.games.mastermind.view.commands.ReviewMastermind;
import hunch.games.mastermind.view.commands.SolveMastermind;
import hunch.games.mastermind.view.typing.MastermindInput;
import hunch.plain.Dialogue;
import hunch.ui.screens.GameView;
import java.util.List;

/** Mastermind, whole. */
public final class Mastermind implements Game<MastermindState> {
    private final GameKit<MastermindState> kit =
            new GameKit<>(new MastermindRules(), new MastermindCoach(), new MastermindNarrator());

    @Override
    public GameKit<MastermindState> kit() {
        return kit;
    }

    @Override
    public GameView<MastermindState> view() {
        return new MastermindView(kit);
    }

    @Override
    public Dialogue<MastermindState> dialogue() {
        return new MastermindDialogue(kit);
    }

    @Override
    public List<Command> commands() {
        WithOthersCommands withOthers = new WithOthersCommands(kit, BoardFlags.VARIANT, new MastermindInput());
        return List.of(
                PlayCommands.withCodebreaker(kit, BoardFlags.VARIANT),
                withOthers.challenge(),
                withOthers.match(),
                SolveMastermind.COMMAND,
                ReviewMastermind.command(kit));
    }
}
