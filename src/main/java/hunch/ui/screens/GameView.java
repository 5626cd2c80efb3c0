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

/** How one game appears on the screens that all games share. A game must draw its position, and may refine the rest. */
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

    /** A position to look at. It keeps any secret, and must scale down to 36×10. */
    public abstract Component picture(Appearance appearance, S state);

    /**
     * The editor for a move in the position that the supplier gives. By default the move is typed under the picture.
     */
    public Editor editor(HunchWindow window, Supplier<S> position) {
        return new TextEditor(window, LONGEST_MOVE, reading(window, position)) {
            @Override
            public Component component() {
                return column(
                        grow(picture(window.appearance(), position.get())), labelled(window.say("lesson.answer")));
            }
        };
    }

    /** Reads a typed or pasted move in the position that the supplier gives. */
    public final Function<String, Result<String>> reading(HunchWindow window, Supplier<S> position) {
        return typed -> input.move(window.appearance().words(), position.get(), typed);
    }

    /** The game's own part of the screen for one round. */
    public PlayArea<S> area(HunchWindow window, ShownRound<S> shown) {
        return new PlayArea<>(shown, editor(window, shown::state));
    }

    /** The game's pictures in the review. By default the review shows each move in words. */
    public ReviewView<S> review() {
        return new ReviewView<>() {};
    }

    /** The board of a lesson's exercise, around the editor in which the answer is entered. */
    public Component exercise(HunchWindow window, Exercise<S> exercise, Editor editor, TerminalSize room) {
        return new Frame(
                        window.say(game.name()),
                        exercise.form() == Exercise.Form.MOVE
                                ? editor.component()
                                : picture(window.appearance(), exercise.position()))
                .tight();
    }

    /** Opens the game for a command that leaves these variants open, or gives no lead at all. */
    public void chooseVariant(Routes routes, List<Variant<?>> among) {
        routes.choose(among.isEmpty() ? game.variants().usual() : among.get(0));
    }

    /** The screen on which the player designs a variant, in a game that has one. */
    public Optional<Supplier<Screen>> designer(Routes routes) {
        return Optional.empty();
    }

    /** The board for a game played away from the program, in a game that has one. */
    public Optional<Function<Destination.ShowAnalysis, Screen>> analysis(Routes routes) {
        return Optional.empty();
    }

    /** The game's part of the screen on which the computer guesses. A game with {@link Game#secrets} must have one. */
    public Optional<CodebreakerBoard> codebreakerBoard(HunchWindow window, S blank) {
        return Optional.empty();
    }

    /** The screen that stands in for the review. A game without a coach must have one. */
    public Optional<Screen> solution(Routes routes, Round finished) {
        return Optional.empty();
    }

    @Override
    public Optional<Line> illustrate(Object detail, Appearance appearance) {
        return Optional.empty();
    }
}
