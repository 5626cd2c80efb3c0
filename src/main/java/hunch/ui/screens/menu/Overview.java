package hunch.ui.screens.menu;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.core.Dailies;
import hunch.core.GameKit;
import hunch.core.Message;
import hunch.core.Round;
import hunch.play.DailyRounds;
import hunch.play.records.Bests;
import hunch.text.RoundWording;
import hunch.ui.screens.GameView;
import hunch.ui.screens.Lettering;
import hunch.ui.screens.Preview;
import hunch.ui.screens.Routes;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Layouts;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.TextBlock;
import hunch.ui.widgets.Widget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Where the player stands, as the menu shows it: the bests, and the dailies once the history has been read. */
final class Overview {
    /** From this many rows on, a link's name is spelled out large above what it is about. */
    private static final int TALL = 30;

    private final Routes routes;
    private final Appearance appearance;
    private final Bests bests;
    private final boolean playerIsNew;
    private Optional<Dailies> dailies = Optional.empty();

    private Map<String, Integer> levels = Map.of();

    Overview(Routes routes) {
        this.routes = routes;
        this.appearance = routes.navigator().appearance();
        this.playerIsNew = routes.session().lessons().playerIsNew();
        this.bests = routes.session().records().bests();
    }

    void know(Dailies finished) {
        dailies = Optional.of(finished);
    }

    /** The player's level in each game that has levels. It may read the history. */
    Map<String, Integer> findLevels() {
        Map<String, Integer> found = new HashMap<>();
        for (GameKit<?> kit : routes.session().catalog().kits()) {
            routes.session().ladder(kit.id()).ifPresent(ladder -> found.put(kit.id(), ladder.prepareOwn()));
        }
        return found;
    }

    void knowLevels(Map<String, Integer> found) {
        levels = found;
    }

    Optional<Integer> level(GameKit<?> kit) {
        return Optional.ofNullable(levels.get(kit.id()));
    }

    private Optional<Message> best(GameKit<?> kit, String variant) {
        return bests.best(kit.id(), variant, false).map(best -> RoundWording.best(kit, best));
    }

    boolean playerIsNew() {
        return playerIsNew;
    }

    Optional<Message> streak() {
        return dailies.map(known -> known.currentStreak(routes.session().today()))
                .filter(days -> days > 0)
                .map(days -> Message.of("menu.streak", days));
    }

    /** "1 of 3". */
    Optional<Message> dailiesDone() {
        return dailies.map(known -> Message.of(
                "of", known.finishedOn(routes.session().today()), routes.views().size()));
    }

    /** The round under way at a variant, or else a taste of that variant and what it is like, above its best. */
    Frame previewOfGame(
            Message title, GameView<?> view, String variant, Optional<Round> saved, Message about, int width) {
        Line text = saved.isPresent()
                ? appearance.line(Message.of("menu.under-way"), Ink.WARN)
                : appearance.line(about, Ink.TEXT);
        Component picture =
                saved.map(round -> routes.picture(view, round)).orElseGet(() -> routes.example(view, variant));
        return Preview.of(appearance.words().say(title), picture, List.of(text), width)
                .caption(best(view.kit(), variant)
                        .map(best -> appearance.line(Message.of("corner.best", best), Ink.GOOD))
                        .orElse(Line.EMPTY));
    }

    /** What a link is about, above today's dailies and, where there is room, the bests. */
    Component previewOfLink(Message title, Message about, TerminalSize room) {
        TextBlock text = new TextBlock(appearance.line(about, Ink.TEXT)).inTheMiddle();
        int dailyRows = routes.views().size() + Frame.ROWS;
        int free = room.getRows() - dailyRows - text.rowsAt(room.getColumns() - Frame.COLUMNS) - 2 * Frame.ROWS;
        String name = appearance.words().say(title);
        Component inside = room.getRows() < TALL
                ? text
                : column(
                        Layouts.gap(),
                        grow(Widget.of(pen -> Lettering.paint(pen, name))),
                        text.fitted(room.getColumns() - Frame.COLUMNS),
                        Layouts.gap());
        List<Component> parts = new ArrayList<>(List.of(grow(new Frame(name, inside))));
        List<Line> bestLines = bestLines(room.getColumns() - Frame.COLUMNS)
                .limit(Math.max(0, free - (room.getRows() < TALL ? 2 : 14)))
                .toList();
        if (!bestLines.isEmpty()) {
            parts.add(new Frame(appearance.words().say("menu.scores"), new TextBlock(bestLines)));
        }
        parts.add(tall(dailyRows, new Frame(appearance.words().say("menu.today"), Widget.of(this::paintToday))));
        return column(parts);
    }

    private Stream<Line> bestLines(int width) {
        return routes.views().stream()
                .flatMap(view -> bests.variants(view.kit().id()).stream()
                        .flatMap(variant -> bests.best(view.kit().id(), variant, false).stream()
                                .map(best -> {
                                    Line score = appearance.line(RoundWording.bestInShort(view.kit(), best), Ink.GOOD);
                                    int left = width - score.width();
                                    Line title = appearance.line(view.kit().title(variant), Ink.TEXT);
                                    Line brief = appearance.line(
                                            Message.of("title", view.kit().name(), view.label(variant)), Ink.TEXT);
                                    return (title.width() < left ? title : brief)
                                            .shortened(left - 1)
                                            .padded(left)
                                            .plus(score);
                                })));
    }

    private void paintToday(Pen pen) {
        for (int row = 0; row < routes.views().size(); row++) {
            GameKit<?> kit = routes.views().get(row).kit();
            boolean done = dailies.filter(
                            known -> known.finished(kit.id(), routes.session().today()))
                    .isPresent();
            pen.text(
                    0,
                    row,
                    Line.of(done ? "✓ " : "· ", done ? Ink.GOOD : Ink.DIM).plus(appearance.line(kit.name(), Ink.TEXT)));
            pen.right(row, done ? appearance.line(DailyRounds.Status.DONE.message(), Ink.GOOD) : Line.EMPTY);
        }
    }
}
