package hunch.ui.screens.menu;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Round;
import hunch.ui.screens.GameView;
import hunch.ui.screens.Preview;
import hunch.ui.screens.Routes;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import java.util.List;
import java.util.Optional;

/** A game's row in the menu. */
final class GameEntry implements MenuEntry {
    private final Routes routes;
    private final GameView<?> view;
    private final GameView.MenuRow menuRow;
    private final Overview overview;
    private final List<Round> saves;
    private String variant;

    GameEntry(Routes routes, GameView<?> view, GameView.MenuRow menuRow, Overview overview, List<Round> saves) {
        this.routes = routes;
        this.view = view;
        this.menuRow = menuRow;
        this.overview = overview;
        this.saves = saves;
        this.variant = menuRow.first();
    }

    @Override
    public Message name() {
        return menuRow.name();
    }

    @Override
    public Optional<Message> value() {
        return Optional.of(isCustom() ? Message.of("variant.custom") : view.label(variant));
    }

    @Override
    public Optional<String> turnLabel() {
        return Optional.of("key.variant");
    }

    @Override
    public void turn(int step) {
        List<String> variants = menuRow.variants();
        variant = Lists.stepFrom(variants, variant, step);
    }

    @Override
    public Component preview(TerminalSize room) {
        Appearance appearance = routes.navigator().appearance();
        GameKit<?> kit = view.kit();

        if (isCustom()) {
            Line about = appearance.line(Message.of(kit.id() + ".custom.about"), Ink.TEXT);
            return Preview.of(
                    appearance.words().say(name()),
                    routes.example(view, menuRow.first()),
                    List.of(about),
                    room.getColumns());
        }
        Optional<Round> saved = routes.session().underWay(saves, kit.id(), variant);
        return overview.previewOfGame(
                name(), view, variant, saved, kit.narrator().rules(variant), room.getColumns());
    }

    @Override
    public void open() {
        if (isCustom()) {
            view.chooseVariant(routes, List.of(GameView.CUSTOM));
        } else {
            routes.choose(view.kit().id(), variant);
        }
    }

    private boolean isCustom() {
        return variant.equals(GameView.CUSTOM);
    }
}
