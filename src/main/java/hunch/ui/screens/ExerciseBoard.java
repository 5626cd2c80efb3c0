package hunch.ui.screens;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.core.Result;
import hunch.ui.keys.Bindings;
import java.util.Optional;

/** A game's own part of a lesson: the position and, unless an option is to be chosen, the way to answer on it. */
public interface ExerciseBoard {
    /** Made anew for each frame. */
    Component arrange(TerminalSize room);

    /** Lists the keys that put an answer together. */
    default void bind(Bindings keys) {}

    default Optional<Interactable> focus() {
        return Optional.empty();
    }

    /** Called after a wrong answer. */
    default void tryAgain() {}

    /** The answer as it stands, or what it still lacks. */
    default Result<String> answer() {
        return Result.reject("lesson.refuse.unanswered");
    }
}
