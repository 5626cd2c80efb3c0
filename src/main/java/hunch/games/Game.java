package hunch.games;

import hunch.cli.Command;
import hunch.core.GameKit;
import hunch.plain.Dialogue;
import hunch.ui.screens.GameView;
import java.util.List;

/** One game, whole. It hands each part over when asked, so that starting one front end does not load the others. */
public interface Game<S> {
    GameKit<S> kit();

    GameView<S> view();

    Dialogue<S> dialogue();

    List<Command> commands();
}
