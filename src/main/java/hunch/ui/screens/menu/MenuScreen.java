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
import hunch.base.Message;
import hunch.core.Bests;
import hunch.core.Dailies;
import hunch.core.Game;
import hunch.core.Round;
import hunch.core.Variant;
import hunch.play.Destination;
import hunch.play.PlaySession;
import hunch.play.Reminder;
import hunch.text.round.RoundWording;
import hunch.text.today.DayWording;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.GameView;
import hunch.ui.screens.Logo;
import hunch.ui.screens.Preview;
import hunch.ui.screens.Routes;
import hunch.ui.screens.progress.ProgressScreen;
import hunch.ui.screens.settings.SettingsScreen;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Layouts;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.RowList;
import hunch.ui.widgets.Spinner;
import hunch.ui.widgets.TextBlock;
import hunch.ui.widgets.Widget;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The first screen: one short list, with a preview of the chosen row. */
public final class MenuScreen extends Screen {
    private final Routes routes;
    private final RowList<MenuEntry> list = new RowList<>(this::paintEntry);
    private List<Round> saves = List.of();
    private Optional<Bests> bests = Optional.empty();
    private Optional<Dailies> dailies = Optional.empty();
    private Optional<Reminder> reminder = Optional.empty();
    private boolean stale = true;

    public MenuScreen(Routes routes) {
        super(routes.navigator());
        this.routes = routes;
        list.onClick(this::open);
    }

    /** Loads the saves and scores at the start, and again after another screen may have changed them. */
    @Override
    protected void inSight(boolean inSight) {
        if (!inSight || !stale) {
            return;
        }
        stale = false;
        PlaySession session = routes.session();
        saves = session.rounds().saves();
        // A new player sees the pointer on the first frame. Any other reminder has to wait for the history.
        reminder = Optional.of(Reminder.NEW_HERE)
                .filter(unused ->
                        session.lessons().noneIsDone() && !session.store().hasResults());
        work(() -> Reminder.find(session), found -> reminder = found);
        bests = Optional.of(session.store().history().bestsSoFar());
        work(session.dailies()::finished, known -> {
            dailies = Optional.of(known);
            bests = Optional.of(session.store().history().bestsSoFar());
            // Only the history can tell that a saved round was finished just before a crash.
            if (!session.rounds().saves().equals(saves)) {
                stale = true;
                inSight(navigator.isOnTop(this));
            }
        });
        Optional<MenuEntry> before = list.chosen();
        list.clearItems().show(entries());
        // With a saved round the selection goes to Continue, unless the player comes back from a link's screen.
        if (saves.isEmpty()
                || before.filter(entry -> entry instanceof LinkEntry).isPresent()) {
            before.ifPresent(entry -> list.chooseFirst(
                    other -> other.name().key().equals(entry.name().key())));
        }
    }

    private List<MenuEntry> entries() {
        List<MenuEntry> entries =
                new ArrayList<>(saves.isEmpty() ? List.of() : List.of(new ContinueEntry(routes, saves)));
        entries.add(new LinkEntry(
                appearance(),
                "menu.today",
                this::dailiesDone,
                this::todayAtAGlance,
                () -> routes.show(new Destination.ShowToday())));
        for (GameView<?> view : routes.views()) {
            entries.add(routes.session()
                    .rounds()
                    .ladder(view.game())
                    .<MenuEntry>map(ladder -> new LevelEntry(this, routes, view.game(), ladder))
                    .orElseGet(() -> ModeEntry.suits(view.game())
                            ? new ModeEntry(this, routes, view.game())
                            : new GameEntry(this, routes, view)));
        }
        entries.add(link(
                "menu.friends",
                () -> routes.show(new Destination.ShowLeague(routes.session().today()))));
        entries.add(link("menu.learn", this::openLessons));
        entries.add(link("menu.progress", () -> navigator.open(new ProgressScreen(routes))));
        entries.add(link("menu.settings", () -> navigator.open(new SettingsScreen(routes))));
        entries.add(link("menu.quit", navigator::quit));
        return entries;
    }

    /** Returns a menu row whose preview lists the contents of the screen that it opens. */
    private MenuEntry link(String key, Runnable action) {
        return new LinkEntry(
                appearance(),
                key,
                Optional::empty,
                () -> new TextBlock(line(Message.of(key + ".holds"), Ink.STRONG)).inTheMiddle(),
                action);
    }

    private Optional<Message> dailiesDone() {
        return dailies.map(known -> Message.of(
                "of", known.finishedOn(routes.session().today()), routes.views().size()));
    }

    private Component todayAtAGlance() {
        LocalDate today = routes.session().today();
        List<Line> lines = new ArrayList<>();
        for (GameView<?> view : routes.views()) {
            boolean done = dailies.filter(known -> known.finished(view.game().id(), today))
                    .isPresent();
            lines.add(Line.of(done ? "✓ " : "○ ", done ? Ink.GOOD : Ink.DIM)
                    .plus(line(view.game().name(), Ink.STRONG))
                    .padded(20)
                    .unbroken());
            lines.add(Line.EMPTY);
        }
        lines.add(dailies.map(known -> line(DayWording.streak(known, today), Ink.INFO))
                .orElse(Line.EMPTY));
        return new TextBlock(lines).inTheMiddle();
    }

    List<Round> saves() {
        return saves;
    }

    /**
     * Builds a variant's preview, captioned with its best score. It shows the {@code saved} round if there is one, and
     * otherwise an example position above {@code about}.
     */
    Frame previewOf(Variant<?> variant, Optional<Round> saved, Message about, TerminalSize room) {
        Game<?> game = routes.view(variant).game();
        Line text = saved.isPresent() ? line(Message.of("menu.under-way"), Ink.WARN) : line(about, Ink.TEXT);
        return Preview.of(
                        say(game.name()),
                        saved.map(routes::picture).orElseGet(() -> routes.example(variant)),
                        List.of(text),
                        room.getColumns())
                .caption(bests.flatMap(known -> known.of(variant, false))
                        .map(best -> line(Message.of("corner.best", RoundWording.best(game, best)), Ink.GOOD))
                        .orElse(Line.EMPTY));
    }

    @Override
    protected Message title() {
        return Message.of("menu.title");
    }

    @Override
    protected Optional<Message> corner() {
        return dailies.map(known -> known.currentStreak(routes.session().today()))
                .filter(days -> days > 0)
                .map(days -> Message.of("menu.streak", days));
    }

    @Override
    protected Message help() {
        return Message.of("menu.help.text");
    }

    @Override
    protected Component body(TerminalSize room) {
        int width = Math.max(38, Math.min(52, room.getColumns() * 3 / 8));
        Widget pointer = Widget.of(pen -> reminder.ifPresent(waiting -> {
            new TextBlock(Line.of("★ " + say(waiting.text()), Ink.INFO))
                    .inTheMiddle()
                    .paint(pen);
            pen.onClick(() -> show(waiting.destination()));
        }));
        Panel left = column(
                tall(room.getRows() / 4, new Logo(appearance())),
                tall(list.getItemCount() + Frame.ROWS, new Frame(say(title()), list).tight()),
                tall(3, pointer),
                grow(Layouts.gap()));
        return row(
                wide(width, left),
                grow(list.chosen()
                        .map(entry -> entry.preview(room.withRelativeColumns(-width)))
                        .orElseGet(Layouts::gap)));
    }

    private void openLessons() {
        show(new Destination.ShowLearn());
    }

    private void show(Destination destination) {
        stale = true;
        routes.show(destination);
    }

    private void paintEntry(Pen row, MenuEntry entry, boolean isChosen) {
        Pen rest = row.from(row.text(0, 0, say(entry.name()), isChosen ? Ink.STRONG : Ink.TEXT), 0);
        String value = entry.value().map(this::say).orElse("");
        if (entry.turnLabel().isPresent()) {
            Spinner.paint(rest, value, isChosen, step -> {
                // The first click on a value only chooses its row, where the arrows then appear.
                if (isChosen) {
                    entry.turn(step);
                }
                list.chooseFirst(entry::equals);
            });
        } else if (!value.isEmpty()) {
            rest.right(0, value + "   ", Ink.DIM);
        }
    }

    @Override
    protected Optional<Interactable> focus() {
        return Optional.of(list);
    }

    @Override
    protected void bind(Bindings keys) {
        list.chosen().ifPresent(entry -> {
            list.bind(keys, "key.choose");
            entry.turnLabel().ifPresent(label -> keys.onValue(Shortcut.HORIZONTAL, label, entry::turn));
            entry.bind(keys);
            keys.on(Shortcut.CONFIRM, entry.openLabel(), () -> open(entry));
        });
        keys.on(Shortcut.letter('l'), "key.lessons", this::openLessons).helpOnly();
    }

    private void open(MenuEntry entry) {
        stale = true;
        entry.open();
    }
}
