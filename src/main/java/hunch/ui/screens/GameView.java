package hunch.ui.screens;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.base.Result;
import hunch.coach.Exercise;
import hunch.core.Game;
import hunch.core.Round;
import hunch.core.State;
import hunch.core.Variant;
import hunch.play.Destination;
import hunch.text.TypedInput;
import hunch.ui.HunchWindow;
import hunch.ui.Screen;
import hunch.ui.style.Appearance;
import hunch.ui.style.Illustrator;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** One game's part of the screens that all games share. A subclass must draw a position, and may override the rest. */
public abstract class GameView<S extends State<S>> implements Illustrator {
    private static final int LONGEST_MOVE = 20;

    private final Game<S> game;
    private final TypedInput<S> input;

    protected GameView(Game<S> game, TypedInput<S> input) {
        this.game = game;
        this.input = input;
    }

    public final Game<S> game() {
        return game;
    }

    public final TypedInput<S> input() {
        return input;
    }

    /** Returns a read-only picture of {@code state}. It must not give the secret away, and must scale down to 36×10. */
    public abstract Component picture(Appearance appearance, S state);

    /** Returns an editor for a move in {@code position}. By default the move is typed under the picture. */
    public Editor editor(HunchWindow window, Supplier<S> position) {
        return new TextEditor(window, LONGEST_MOVE, reading(window, position)) {
            @Override
            public Component component() {
                return column(
                        grow(picture(window.appearance(), position.get())), labelled(window.say("lesson.answer")));
            }
        };
    }

    /** Returns a function that parses a typed or pasted move in {@code position}. */
    public final Function<String, Result<String>> reading(HunchWindow window, Supplier<S> position) {
        return typed -> input.move(window.appearance().words(), position.get(), typed);
    }

    /** Creates the game's own part of the screen for one round. */
    public PlayArea<S> area(HunchWindow window, ShownRound<S> shown) {
        return new PlayArea<>(shown, editor(window, shown::state));
    }

    /** Returns the game's pictures for the review. By default the review shows each move in words. */
    public ReviewView<S> review() {
        return new ReviewView<>() {};
    }

    /** Builds the board of a lesson's exercise. If the answer is a move, the board holds {@code editor}. */
    public Component exercise(HunchWindow window, Exercise<S> exercise, Editor editor, TerminalSize room) {
        return new Frame(
                        window.say(game.name()),
                        exercise.form() == Exercise.Form.MOVE
                                ? editor.component()
                                : picture(window.appearance(), exercise.position()))
                .tight();
    }

    /**
     * Starts a round in one of the variants {@code among}: by default the first, or the usual one if there are none.
     */
    public void chooseVariant(Routes routes, List<Variant<?>> among) {
        routes.choose(among.isEmpty() ? game.variants().usual() : among.get(0));
    }

    /** Returns a factory for the screen on which the player designs a variant, if the game has one. */
    public Optional<Supplier<Screen>> designer(Routes routes) {
        return Optional.empty();
    }

    /** Returns a factory for the screen that analyses a game played at a real board, if the game has one. */
    public Optional<Function<Destination.ShowAnalysis, Screen>> analysis(Routes routes) {
        return Optional.empty();
    }

    /** Returns the game's part of the codebreaker screen. A game with {@link Game#secrets} must provide it. */
    public Optional<CodebreakerBoard> codebreakerBoard(HunchWindow window, S blank) {
        return Optional.empty();
    }

    /** Returns the screen that shows the solution in place of a review. A game without a coach must provide it. */
    public Optional<Screen> solution(Routes routes, Round finished) {
        return Optional.empty();
    }

    @Override
    public Optional<Line> illustrate(Object detail, Appearance appearance) {
        return Optional.empty();
    }
}
