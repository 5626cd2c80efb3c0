package hunch.games.dice.view;

import hunch.cli.Command;
import hunch.cli.PlayCommands;
import hunch.cli.WithOthersCommands;
import hunch.core.GameKit;
import hunch.games.Game;
import hunch.games.dice.DiceCoach;
import hunch.games.dice.DiceNarrator;
import hunch.games.dice.DiceRules;
import hunch.games.dice.DiceState;
import hunch.plain.Dialogue;
import hunch.ui.screens.GameView;
import java.util.List;

/** Dice, whole. */
public final class Dice implements Game<DiceState> {
    private final GameKit<DiceState> kit = new GameKit<>(new DiceRules(), new DiceCoach(), new DiceNarrator());

    @Override
    public GameKit<DiceState> kit() {
        return kit;
    }

    @Override
    public GameView<DiceState> view() {
        return new DiceView(kit);
    }

    @Override
    public Dialogue<DiceState> dialogue() {
        return new DiceDialogue(kit);
    }

    @Override
    public List<Command> commands() {
        WithOthersCommands withOthers = new WithOthersCommands(kit, DiceFlags.VARIANT, new DiceInput());
        return List.of(
                PlayCommands.rounds(kit, DiceFlags.VARIANT),
                withOthers.challenge(),
                withOthers.match(),
                SolveDice.COMMAND);
    }
}
