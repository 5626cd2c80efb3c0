package hunch.tui.screen;

import hunch.core.Dailies;
import hunch.core.Message;
import hunch.core.Round;
import hunch.play.Bests;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.draw.Selection;
import hunch.tui.window.Bindings;
import hunch.tui.window.Page;
import hunch.tui.window.Shortcut;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The first screen: everything that can be done, with a preview of the chosen row. */
final class MenuPage extends Page {
    private static final int LIST_WIDTH = 40;

    private final Lobby lobby;
    private final Selection selection = new Selection();
    private final List<MenuItem> items = new ArrayList<>();
    private final Set<Integer> groupStarts = new HashSet<>();
    private int streak;
    private boolean stale = true;

    MenuPage(Lobby lobby) {
        super(lobby.desk());
        this.lobby = lobby;
    }

    /** Reads the stored files again after a visit to another screen, which may have changed them. */
    @Override
    protected void inSight(boolean inSight) {
        if (inSight) {
            refresh();
        }
    }

    private void refresh() {
        if (!stale) {
            return;
        }
        stale = false;
        int rowsFromEnd = items.size() - selection.index();
        boolean hadChosenGame = items.isEmpty() || !(items.get(selection.index()) instanceof MenuItem.Link);
        boolean continuing = items.isEmpty() || items.get(selection.index()) instanceof ContinueItem;
        List<Round> saves = lobby.session().saves();
        items.clear();
        groupStarts.clear();
        addGames(saves);
        addLinks();
        selection.choose(continuing || (hadChosenGame && !saves.isEmpty()) ? 0 : items.size() - rowsFromEnd);
    }

    private void addGames(List<Round> saves) {
        if (!saves.isEmpty()) {
            items.add(new ContinueItem(lobby, saves));
            groupStarts.add(items.size());
        }
        Bests scores = lobby.session().records().bests();
        for (GameView<?> view : lobby.views()) {
            for (GameView.Row row :
                    view.rows(lobby.session().lastVariant(view.kit().rules()))) {
                items.add(new GameItem(lobby, view, row, scores, saves));
            }
        }
    }

    private void addLinks() {
        Dailies dailies = lobby.session().dailies().finished();
        // Without any daily the date is not needed, and finding it loads the time zones.
        int finished =
                dailies.isEmpty() ? 0 : dailies.finishedOn(lobby.session().today());
        streak = dailies.isEmpty() ? 0 : dailies.currentStreak(lobby.session().today());
        groupStarts.add(items.size());
        Message progress = Message.of("of", finished, lobby.views().size());
        items.add(new MenuItem.Link(desk, "menu.daily", Optional.of(progress), () -> desk.open(new DailyPage(lobby))));
        link("menu.breaker", lobby::chooseBreaker);
        link("menu.code", () -> desk.open(new CodePage(lobby)));
        groupStarts.add(items.size());
        link("menu.scores", () -> desk.open(new ScoresPage(lobby)));
        link("menu.stats", () -> desk.open(new StatsPage(lobby)));
        link("menu.history", () -> desk.open(new HistoryPage(lobby)));
        groupStarts.add(items.size());
        link("menu.settings", () -> desk.open(new SettingsPage(desk)));
        link("menu.help", () -> desk.openHelp(this));
        link("menu.quit", desk::quit);
    }

    private void link(String key, Runnable action) {
        items.add(new MenuItem.Link(desk, key, Optional.empty(), action));
    }

    @Override
    protected Message title() {
        return Message.of("menu.title");
    }

    @Override
    protected Optional<Message> corner() {
        return streak > 0 ? Optional.of(Message.of("menu.streak", streak)) : Optional.empty();
    }

    @Override
    protected Optional<Message> help() {
        return Optional.of(Message.of("menu.help.text"));
    }

    @Override
    protected void draw(Canvas body) {
        if (items.isEmpty()) {
            refresh();
        }
        Canvas list = body.area(0, 0, LIST_WIDTH, HEIGHT).panel(say("menu.play"));
        int row = items.size() + groupStarts.size() < list.height() ? 1 : 0;
        for (int index = 0; index < items.size(); index++) {
            row += groupStarts.contains(index) ? 1 : 0;
            drawItem(list.rows(row++, 1), index);
        }
        Canvas side = body.from(LIST_WIDTH, 0);
        Logo.draw(side.rows(1, Logo.ROWS), desk.look());
        MenuItem chosen = items.get(selection.index());
        chosen.preview(side.from(0, Logo.ROWS + 1).panel(say(chosen.name())));
    }

    private void drawItem(Canvas row, int index) {
        MenuItem item = items.get(index);
        boolean chosen = index == selection.index();
        Ink ink = Selection.mark(row, chosen);
        Canvas rest = row.from(row.text(2, 0, say(item.name()), ink), 0);
        row.onClick(() -> {
            selection.choose(index);
            openChosen();
        });
        if (item.value().isEmpty()) {
            return;
        }
        String value = say(item.value().get());
        if (item.turnLabel().isEmpty()) {
            rest.right(0, value + "  ", chosen ? ink : Ink.DIM);
            return;
        }
        Spinner.draw(rest, value, chosen, step -> {
            selection.choose(index);
            item.turn(step);
        });
    }

    private void openChosen() {
        stale = true;
        items.get(selection.index()).open();
    }

    @Override
    protected void bind(Bindings keys) {
        MenuItem chosen = items.get(selection.index());
        keys.onValue(Shortcut.LIST, "key.choose", rows -> selection.move(rows, items.size()));
        chosen.turnLabel().ifPresent(label -> keys.onValue(Shortcut.HORIZONTAL, label, chosen::turn));
        keys.on(Shortcut.CONFIRM, chosen instanceof MenuItem.Link ? "key.open" : "key.play", this::openChosen);
    }
}
