package hunch.ui.screens.menu;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.gui2.Panel;
import hunch.core.Deal;
import hunch.core.Message;
import hunch.core.Result;
import hunch.play.GameCodes;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.GameView;
import hunch.ui.screens.Preview;
import hunch.ui.screens.Routes;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Layouts;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Shapes;
import hunch.ui.widgets.TextBlock;
import hunch.ui.widgets.TextField;
import hunch.ui.widgets.Widget;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Takes a game code, typed or pasted, and shows what it holds before it is played. */
final class CodeScreen extends Screen {
    private static final int LONGEST_ENTRY = 30;
    private static final int GROUPS = 3;
    private static final int GROUP = 4;
    private static final int PICTURE_WIDTH = 40;

    private final Routes routes;
    private final TextField entry = new TextField(LONGEST_ENTRY);

    CodeScreen(Routes routes) {
        super(routes.navigator());
        this.routes = routes;
    }

    private Result<Deal> deal() {
        return routes.session().codes().decode(entry.text());
    }

    /** The letters and digits alone. */
    private String characters() {
        return entry.text().replaceAll("[\\s-]", "").toUpperCase(Locale.ROOT);
    }

    @Override
    protected Message title() {
        return Message.of("menu.code");
    }

    @Override
    protected Message help() {
        return Message.of("menu.code.about");
    }

    @Override
    protected Component body(TerminalSize room) {
        String prompt = say("code.prompt") + " ";
        Panel field = row(
                grow(Layouts.gap()),
                new TextBlock(Line.of(prompt, Ink.STRONG)),
                wide(LONGEST_ENTRY + 3, entry),
                grow(Layouts.gap()));
        int tileRows = room.getRows() >= 30 ? 7 : 4;
        Panel top = column(tall(tileRows, Widget.of(this::paintTiles)), tall(1, field));
        return column(tall(tileRows + 1 + Frame.ROWS, new Frame(say(title()), top)), grow(preview(room)));
    }

    private void paintTiles(Pen room) {
        int slots = GROUPS * GROUP;
        int pitch = room.height() > 3 && room.width() >= 132 ? 10 : 6;
        int rows = pitch == 10 ? 5 : 3;
        Pen pen = room.middle(slots * pitch + 2 * (GROUPS - 1) - 1, rows);
        String typed = characters();
        Ink filled = deal().value().isPresent() ? Ink.GREEN : Ink.BLUE;
        for (int slot = 0; slot < slots; slot++) {
            Pen tile = pen.area(slot * pitch + slot / GROUP * 2, 0, pitch - 1, rows);
            if (slot < typed.length()) {
                tile.fill(filled);
                if (!tile.palette().fills()) {
                    Shapes.outline(tile, filled);
                }
                tile.centred(rows / 2, typed.substring(slot, slot + 1), filled);
            } else {
                Shapes.outline(tile, slot == typed.length() ? Ink.ACCENT : Ink.FAINT);
            }
        }
    }

    private Component preview(TerminalSize room) {
        Optional<Deal> deal = deal().value();
        if (deal.isPresent()) {
            GameView<?> view = routes.view(deal.get().game());
            String variant = deal.get().variant();
            Line rules = line(view.kit().narrator().rules(variant), Ink.TEXT);
            return Preview.of(
                    "✓ " + say(view.kit().title(variant)),
                    routes.example(view, variant),
                    List.of(rules),
                    room.getColumns());
        }
        Line text = characters().length() >= GROUPS * GROUP
                ? line(deal().refusal().orElseThrow(), Ink.BAD)
                : line(help(), Ink.TEXT);
        List<Component> games = routes.views().stream()
                .limit(room.getColumns() / PICTURE_WIDTH)
                .map(view -> grow(new Frame(
                        say(view.kit().name()),
                        routes.example(
                                view,
                                view.kit().rules().dailyVariant(routes.session().today())))))
                .toList();
        return column(tall(room.getRows() / 8, new TextBlock(text).inTheMiddle()), grow(row(games)));
    }

    @Override
    protected Optional<Interactable> focus() {
        return Optional.of(entry);
    }

    @Override
    protected void bind(Bindings keys) {
        entry.bind(keys);
        keys.on(Shortcut.ENTER, "key.play", this::play);
    }

    /** The code is found in any text, such as a whole share text, and waits for Enter. */
    @Override
    protected void pasted(String text) {
        GameCodes codes = routes.session().codes();
        codes.decode(text).orTell(this::tell).map(codes::encode).ifPresent(entry::setText);
    }

    private void play() {
        deal().orTell(this::tell).map(routes.session()::coded).ifPresent(routes::play);
    }
}
