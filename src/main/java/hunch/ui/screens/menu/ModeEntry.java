package hunch.ui.screens.menu;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.core.Game;
import hunch.core.Variant;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Routes;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.util.List;
import java.util.Optional;

/**
 * The menu's row for a game that has a mode of pure luck and a mode with choices, each at several sizes. The arrows
 * switch the mode, and plus and minus change the size.
 */
final class ModeEntry implements MenuEntry {
    private static final List<String> MODES = List.of(".mode.single.short", ".mode.hold.short");

    private final MenuScreen menu;
    private final Routes routes;
    private final Game<?> game;
    private int mode;
    private int size;

    ModeEntry(MenuScreen menu, Routes routes, Game<?> game) {
        this.menu = menu;
        this.routes = routes;
        this.game = game;
        Variant<?> last = routes.session().rounds().lastVariant(game);
        this.mode = last.hasChoices() ? 1 : 0;
        this.size = sizes(mode).indexOf(last);
    }

    static boolean suits(Game<?> game) {
        return game.variants().standard().stream()
                        .map(Variant::hasChoices)
                        .distinct()
                        .count()
                == MODES.size();
    }

    private List<? extends Variant<?>> sizes(int ofMode) {
        return game.variants().standard().stream()
                .filter(variant -> variant.hasChoices() == (ofMode == 1))
                .toList();
    }

    private Variant<?> variant() {
        return sizes(mode).get(size);
    }

    @Override
    public Message name() {
        return game.name();
    }

    @Override
    public Optional<Message> value() {
        return Optional.of(Message.of("pair", option(0), option(1)));
    }

    private Message option(int which) {
        return Message.of("pair", which == mode ? "●" : "○", Message.of(game.id() + MODES.get(which)));
    }

    @Override
    public Optional<String> turnLabel() {
        return Optional.of("key.mode");
    }

    @Override
    public void turn(int step) {
        mode = 1 - mode;
    }

    @Override
    public void bind(Bindings keys) {
        keys.onValue(Shortcut.PLUS_MINUS, "key.dice", this::resize);
    }

    private void resize(int step) {
        size = Math.floorMod(size + step, sizes(mode).size());
    }

    @Override
    public Component preview(TerminalSize room) {
        Frame preview = menu.previewOf(
                variant(),
                routes.session().rounds().savedRound(menu.saves(), variant()),
                variant().rules(),
                room);
        return column(grow(preview), tall(1 + Frame.ROWS, new Frame("", Widget.of(this::paintSize))));
    }

    private void paintSize(Pen pen) {
        Line line = Line.of(" - ", Ink.BUTTON)
                .plus("  " + menu.say(sizes(0).get(size).title()) + "  ", Ink.STRONG)
                .plus(" + ", Ink.BUTTON);
        Pen spinner = pen.middle(line.width(), 1);
        spinner.text(0, 0, line);
        spinner.onClick(() -> resize(1));
        spinner.area(0, 0, line.width() / 2, 1).onClick(() -> resize(-1));
    }

    @Override
    public void open() {
        routes.choose(variant());
    }
}
