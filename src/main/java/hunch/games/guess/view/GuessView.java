package hunch.games.guess.view;

import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.core.Game;
import hunch.core.Variant;
import hunch.games.guess.Difficulty;
import hunch.games.guess.GuessState;
import hunch.ui.HunchWindow;
import hunch.ui.screens.ChoiceScreen;
import hunch.ui.screens.CodebreakerBoard;
import hunch.ui.screens.GameView;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.ReviewView;
import hunch.ui.screens.Routes;
import hunch.ui.screens.ShownRound;
import hunch.ui.style.Appearance;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The full-screen view of Number Guessing. */
final class GuessView extends GameView<GuessState> {
    GuessView(Game<GuessState> game) {
        super(game, new GuessInput());
    }

    @Override
    public Component picture(Appearance appearance, GuessState state) {
        return new NumberField(state);
    }

    @Override
    public NumberEditor editor(HunchWindow window, Supplier<GuessState> position) {
        return new NumberEditor(window, position, reading(window, position));
    }

    @Override
    public PlayArea<GuessState> area(HunchWindow window, ShownRound<GuessState> shown) {
        return new GuessArea(shown, editor(window, shown::state));
    }

    @Override
    public ReviewView<GuessState> review() {
        return new GuessReview();
    }

    @Override
    public void chooseVariant(Routes routes, List<Variant<?>> among) {
        List<ChoiceScreen.Option> options = Stream.of(Difficulty.values())
                .map(difficulty -> new ChoiceScreen.Option(
                        difficulty.option(),
                        difficulty.rules(),
                        () -> routes.example(difficulty),
                        () -> routes.playInstead(routes.session().rounds().choose(difficulty))))
                .toList();
        List<Message> welcome = Stream.of("guess.welcome", "guess.thinking", "guess.how", "guess.select")
                .map(Message::of)
                .toList();
        routes.navigator().open(new ChoiceScreen(routes.navigator(), game().name(), welcome, () -> options));
    }

    @Override
    public Optional<CodebreakerBoard> codebreakerBoard(HunchWindow window, GuessState blank) {
        return Optional.of(new NumberCodebreakerBoard(
                window, typed -> input().answer(window.appearance().words(), blank, typed)));
    }
}
