package hunch.games.guess.view;

import hunch.cli.Command;
import hunch.cli.Flag;
import hunch.cli.PlayCommands;
import hunch.cli.VariantFlags;
import hunch.cli.WithOthersCommands;
import hunch.core.GameKit;
import hunch.games.Game;
import hunch.games.guess.GuessCoach;
import hunch.games.guess.GuessNarrator;
import hunch.games.guess.GuessRules;
import hunch.games.guess.GuessState;
import hunch.plain.Dialogue;
import hunch.ui.screens.GameView;
import java.util.List;

/** Number Guessing, whole. */
public final class NumberGuessing implements Game<GuessState> {
    private final GameKit<GuessState> kit = new GameKit<>(new GuessRules(), new GuessCoach(), new GuessNarrator());

    @Override
    public GameKit<GuessState> kit() {
        return kit;
    }

    @Override
    public GameView<GuessState> view() {
        return new GuessView(kit);
    }

    @Override
    public Dialogue<GuessState> dialogue() {
        return new GuessDialogue(kit);
    }

    @Override
    public List<Command> commands() {
        Flag difficulty = Flag.withValue("--difficulty", "LEVEL", "guess.flag.difficulty")
                .choices(kit.rules().variants());
        VariantFlags variant = new VariantFlags(
                List.of(difficulty),
                invocation -> invocation.choice(difficulty).stream().toList());
        WithOthersCommands withOthers = new WithOthersCommands(kit, variant, new GuessInput());
        return List.of(PlayCommands.withCodebreaker(kit, variant), withOthers.challenge(), withOthers.match());
    }
}
