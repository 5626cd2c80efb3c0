package hunch.ui.screens.menu;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.core.Game;
import hunch.core.Levels;
import hunch.play.round.Ladder;
import hunch.ui.Job;
import hunch.ui.screens.Routes;
import java.util.Optional;

/** The menu's row for a game that has levels. It shows the player's current level until the arrows select another. */
final class LevelEntry implements MenuEntry {
    private final MenuScreen menu;
    private final Routes routes;
    private final Game<?> game;
    private final Ladder ladder;
    private final Job<Integer> own;
    private Optional<Integer> chosen = Optional.empty();

    LevelEntry(MenuScreen menu, Routes routes, Game<?> game, Ladder ladder) {
        this.menu = menu;
        this.routes = routes;
        this.game = game;
        this.ladder = ladder;
        this.own = menu.work(ladder::level, level -> {});
    }

    /** Returns the selected level or else the player's current one, which is unknown until the history is read. */
    private Optional<Integer> level() {
        return chosen.or(own::value);
    }

    @Override
    public Message name() {
        return game.name();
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
        chosen = Optional.of(1 + Math.floorMod(level().orElse(1) - 1 + step, ladder.highest()));
    }

    @Override
    public Component preview(TerminalSize room) {
        Levels levels = game.levels().orElseThrow();
        int level = level().orElse(1);
        return menu.previewOf(levels.variant(level), ladder.savedRound(menu.saves(), level), levels.about(level), room)
                .corner(own.value().map(known -> menu.say("level.own", known)).orElse(""));
    }

    @Override
    public void open() {
        Optional<Integer> level = level();
        routes.playWhenFound(menu, () -> ladder.choose(level.orElseGet(ladder::level)), routes::play);
    }
}
