package hunch.games.guess.view;

import com.googlecode.lanterna.gui2.Component;
import hunch.core.Exercise;
import hunch.core.GameKit;
import hunch.core.Message;
import hunch.games.guess.Answer;
import hunch.games.guess.Attempt;
import hunch.games.guess.Difficulty;
import hunch.games.guess.GuessState;
import hunch.text.TypedInput;
import hunch.ui.HunchWindow;
import hunch.ui.screens.BreakerBoard;
import hunch.ui.screens.ChoiceScreen;
import hunch.ui.screens.ExerciseBoard;
import hunch.ui.screens.GameView;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.ReviewView;
import hunch.ui.screens.RoundScreen;
import hunch.ui.screens.Routes;
import hunch.ui.style.Appearance;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Number Guessing on the shared screens. */
record GuessView(GameKit<GuessState> kit) implements GameView<GuessState> {
    private static final int EXAMPLE_SECRET = 42;

    @Override
    public TypedInput<GuessState> input() {
        return new GuessInput();
    }

    @Override
    public PlayArea area(RoundScreen<GuessState> screen) {
        return new GuessArea(screen);
    }

    @Override
    public Component picture(Appearance appearance, GuessState state) {
        return new NumberField(state);
    }

    @Override
    public GuessState example(String variant) {
        List<Attempt> attempts = List.of(new Attempt(77, Answer.LESS), new Attempt(24, Answer.GREATER));
        return new GuessState(Difficulty.of(variant), EXAMPLE_SECRET, attempts, List.of(), false);
    }

    @Override
    public void chooseVariant(Routes routes, List<String> among) {
        List<ChoiceScreen.Option> options = kit.rules().variants().stream()
                .map(variant -> new ChoiceScreen.Option(
                        Message.of(
                                "guess.option",
                                label(variant),
                                Difficulty.of(variant).chances()),
                        kit.narrator().rules(variant),
                        () -> routes.example(this, variant),
                        () -> routes.choose(kit.id(), variant)))
                .toList();
        List<Message> welcome = Stream.of("guess.welcome", "guess.thinking", "guess.how", "guess.select")
                .map(Message::of)
                .toList();
        routes.navigator().open(new ChoiceScreen(routes.navigator(), kit.name(), welcome, options));
    }

    @Override
    public Optional<BreakerBoard> breakerBoard(HunchWindow window, String variant) {
        return Optional.of(new NumberBreakerBoard(window));
    }

    @Override
    public Message hintOffer(GuessState state) {
        return Message.of(state.nextFact().isPresent() ? "guess.offer.fact" : "guess.offer.best");
    }

    @Override
    public Optional<ReviewView<GuessState>> review() {
        return Optional.of(new GuessReview());
    }

    @Override
    public ExerciseBoard exerciseBoard(HunchWindow window, Exercise<GuessState> exercise) {
        return new GuessExerciseBoard(window, exercise.position());
    }
}
