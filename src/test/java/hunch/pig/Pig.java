package hunch.pig;

import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.base.Result;
import hunch.cli.GameCommands;
import hunch.cli.VariantFlags;
import hunch.core.Game;
import hunch.core.Goal;
import hunch.core.Variants;
import hunch.games.InstalledGame;
import hunch.plain.GamePrompts;
import hunch.plain.LineConsole;
import hunch.text.TypedInput;
import hunch.ui.screens.GameView;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.widgets.TextBlock;
import java.util.List;
import java.util.Optional;

/** Puts the parts of Pig together, and joins it to the screens, plain mode and the command line. */
final class Pig {
    private static final TypedInput<PigState> INPUT = (words, state, typed) -> Result.accept(typed.strip());

    private Pig() {}

    static InstalledGame<PigState> install() {
        List<PigVariant> variants = List.of(PigVariant.PLAIN);
        PigCoach coach = new PigCoach();
        Game<PigState> game = new Game<>(
                "pig",
                7,
                Goal.MOST,
                new Variants<>(variants, variants, PigVariant.PLAIN, date -> PigVariant.PLAIN),
                coach,
                List.of(),
                Optional.of(coach),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
        return new InstalledGame<>(
                game,
                () -> view(game),
                () -> prompts(game),
                () -> new GameCommands<>(game, VariantFlags.difficulty(game), INPUT).and());
    }

    private static GameView<PigState> view(Game<PigState> game) {
        return new GameView<>(game, INPUT) {
            @Override
            public Component picture(Appearance appearance, PigState state) {
                return new TextBlock(appearance.line(state.lastAnswer(), Ink.STRONG)).inTheMiddle();
            }
        };
    }

    private static GamePrompts<PigState> prompts(Game<PigState> game) {
        return new GamePrompts<>(game, INPUT) {
            @Override
            public Message prompt(LineConsole console, PigState state) {
                return Message.of("pig.prompt");
            }
        };
    }
}
