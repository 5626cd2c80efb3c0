package hunch.ui.screens.menu;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.core.Levels;
import hunch.core.Message;
import hunch.core.Round;
import hunch.play.Ladder;
import hunch.ui.screens.GameView;
import hunch.ui.screens.Routes;
import hunch.ui.style.Appearance;
import java.util.List;
import java.util.Optional;

/** The menu's row for a game that has levels. It stands at the player's own until the arrows turn it. */
final class LevelEntry implements MenuEntry {
    private final Routes routes;
    private final GameView<?> view;
    private final Ladder ladder;
    private final Overview overview;
    private final List<Round> saves;
    private Optional<Integer> chosen = Optional.empty();

    LevelEntry(Routes routes, GameView<?> view, Ladder ladder, Overview overview, List<Round> saves) {
        this.routes = routes;
        this.view = view;
        this.ladder = ladder;
        this.overview = overview;
        this.saves = saves;
    }

    /** Empty until the history has been read. */
    private Optional<Integer> level() {
        return chosen.or(() -> overview.level(view.kit()));
    }

    @Override
    public Message name() {
        return view.kit().name();
    }

    @Override
    public Optional<Message> value() {
        return level().map(level -> Message.of("level.name", level));
    }

    @Override
    public Optional<String> turnLabel() {
        return Optional.of("key.level");
    }

    @Override
    public void turn(int step) {
        int level = 1 + Math.floorMod(level().orElse(1) - 1 + step, ladder.highest());
        chosen = Optional.of(level);
        ladder.prepare(level);
    }

    @Override
    public Component preview(TerminalSize room) {
        Appearance appearance = routes.navigator().appearance();
        Levels levels = view.kit().levels().orElseThrow();
        int level = level().orElse(1);
        Optional<Round> saved = ladder.underWay(saves, level);
        return overview.previewOfGame(
                        name(), view, levels.variant(level), saved, levels.about(level), room.getColumns())
                .corner(overview.level(view.kit())
                        .map(own -> appearance.words().say("level.own", own))
                        .orElse(""));
    }

    @Override
    public void open() {
        routes.play(ladder.choose(level().orElseGet(ladder::level)));
    }
}
