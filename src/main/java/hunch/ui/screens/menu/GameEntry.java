package hunch.ui.screens.menu;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.base.Lists;
import hunch.base.Message;
import hunch.core.Variant;
import hunch.ui.screens.GameView;
import hunch.ui.screens.Preview;
import hunch.ui.screens.Routes;
import hunch.ui.style.Ink;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A game's row in the menu. The arrows cycle through the variants and then, if the game has one, the designer. */
final class GameEntry implements MenuEntry {
    private final MenuScreen menu;
    private final Routes routes;
    private final GameView<?> view;
    private final List<Variant<?>> variants;
    private int chosen;

    GameEntry(MenuScreen menu, Routes routes, GameView<?> view) {
        this.menu = menu;
        this.routes = routes;
        this.view = view;
        Variant<?> last = routes.session().rounds().lastVariant(view.game());
        this.variants = Stream.<Variant<?>>concat(view.game().variants().standard().stream(), Stream.of(last))
                .distinct()
                .toList();
        this.chosen = variants.indexOf(last);
    }

    /** Returns the selected variant, or empty if the designer is selected. */
    private Optional<Variant<?>> variant() {
        return variants.stream().skip(chosen).findFirst();
    }

    @Override
    public Message name() {
        return view.game().name();
    }

    @Override
    public Optional<Message> value() {
        return Optional.of(variant().map(Variant::shortTitle).orElse(Message.of("variant.custom")));
    }

    @Override
    public Optional<String> turnLabel() {
        return Optional.of("key.variant");
    }

    @Override
    public void turn(int step) {
        chosen = Math.floorMod(
                chosen + step, variants.size() + (view.designer(routes).isPresent() ? 1 : 0));
    }

    @Override
    public Component preview(TerminalSize room) {
        return variant()
                .map(variant -> menu.previewOf(
                        variant, routes.session().rounds().savedRound(menu.saves(), variant), variant.rules(), room))
                .orElseGet(() -> Preview.of(
                        menu.say(name()),
                        routes.example(Lists.last(variants)),
                        List.of(menu.line(Message.of(view.game().id() + ".custom.about"), Ink.TEXT)),
                        room.getColumns()));
    }

    @Override
    public void open() {
        variant()
                .ifPresentOrElse(
                        routes::choose,
                        () -> routes.navigator()
                                .open(view.designer(routes).orElseThrow().get()));
    }
}
