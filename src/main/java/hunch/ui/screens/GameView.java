package hunch.ui.screens;

import com.googlecode.lanterna.gui2.Component;
import hunch.core.Exercise;
import hunch.core.GameKit;
import hunch.core.Message;
import hunch.core.Round;
import hunch.play.Opening;
import hunch.text.TypedInput;
import hunch.ui.HunchWindow;
import hunch.ui.Screen;
import hunch.ui.style.Appearance;
import hunch.ui.style.Illustrator;
import hunch.ui.style.Line;
import hunch.ui.style.Palette;
import hunch.ui.widgets.Frame;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** How one game appears on the screens that all games share. */
public interface GameView<S> extends Illustrator {
    /** In a menu row's list of variants, the place where the player designs one. */
    String CUSTOM = "custom";

    /** A row of the menu: a name, the variants that the arrows go through, and the one to start at. */
    record MenuRow(Message name, List<String> variants, String first) {}

    GameKit<S> kit();

    /** Reads what is pasted or typed as text, just as plain mode does. */
    TypedInput<S> input();

    /** Makes the game's own part of the screen for one round. */
    PlayArea area(RoundScreen<S> screen);

    /** A position to look at, which keeps any secret and scales down to 36×10. */
    Component picture(Appearance appearance, S state);

    /** A telling position at this variant, for the menu. */
    S example(String variant);

    /** The game's rows in the menu, each starting from the variant that was played last where it can. */
    default List<MenuRow> menuRows(String lastVariant) {
        return List.of(new MenuRow(kit().name(), kit().rules().variants(), lastVariant));
    }

    /** A variant's name in a menu row, where space is short. */
    default Message label(String variant) {
        return kit().narrator().variant(variant);
    }

    /** Opens the game for a command that names no one variant, or for {@link #CUSTOM}. */
    default void chooseVariant(Routes routes, List<String> among) {
        routes.choose(kit().id(), among.isEmpty() ? kit().rules().defaultVariant() : among.get(0));
    }

    /** Empty in a game that has no review. */
    default Optional<ReviewView<S>> review() {
        return Optional.empty();
    }

    /** Makes the board for a game played away from the program, in a game that has one. */
    default Optional<Function<Opening.ShowAnalysis, Screen>> analysis(Routes routes) {
        return Optional.empty();
    }

    /** The board for one of the game's exercises. */
    default ExerciseBoard exerciseBoard(HunchWindow window, Exercise<S> exercise) {
        return room -> new Frame(window.say(kit().name()), picture(window.appearance(), exercise.position())).tight();
    }

    /** The game's part of the screen on which the computer guesses, where its coach has a codebreaker. */
    default Optional<BreakerBoard> breakerBoard(HunchWindow window, String variant) {
        return Optional.empty();
    }

    /** In a game without a coach, the screen that stands in for the review: how a finished round could be solved. */
    default Optional<Screen> solution(Routes routes, Round finished) {
        return Optional.empty();
    }

    /** What the hint key would bring here. */
    default Message hintOffer(S state) {
        return Message.of("hint.offer");
    }

    @Override
    default Optional<Line> illustrate(Object detail, Palette palette) {
        return Optional.empty();
    }
}
