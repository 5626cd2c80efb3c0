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
import hunch.core.Lists;
import hunch.core.Message;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Logo;
import hunch.ui.screens.Routes;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Layouts;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.RowList;
import hunch.ui.widgets.Spinner;
import hunch.ui.widgets.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The first screen: everything that can be done, in groups, with a preview of the chosen row. */
public final class MenuScreen extends Screen {
    /** A group on screen. */
    private record Section(String title, RowList<MenuEntry> list) {
        int rows() {
            return list.getItemCount() + Frame.ROWS;
        }
    }

    private final Routes routes;
    private final List<Section> sections = new ArrayList<>();
    private final List<MenuEntry> entries = new ArrayList<>();
    private Optional<Overview> overview = Optional.empty();
    private int chosen;

    public MenuScreen(Routes routes) {
        super(routes.navigator());
        this.routes = routes;
    }

    /** Reads what is stored, at first and after a visit to another screen, which may have changed it. */
    @Override
    protected void inSight(boolean inSight) {
        if (inSight && overview.isEmpty()) {
            Overview fresh = new Overview(routes);
            overview = Optional.of(fresh);
            fill(new MenuContents(routes, fresh).groups(this::showHelp));
            work(routes.session().dailies()::finished, fresh::know);
            work(fresh::findLevels, fresh::knowLevels);
        }
    }

    private void fill(List<MenuContents.Group> groups) {
        Optional<MenuEntry> before = entries.stream().skip(chosen).findFirst();
        sections.clear();
        entries.clear();
        for (MenuContents.Group group : groups) {
            RowList<MenuEntry> list = new RowList<>(this::paintEntry);
            sections.add(new Section(
                    group.title(),
                    list.show(group.entries()).markedOnlyInFocus().onClick(this::open)));
            entries.addAll(group.entries());
        }
        // Whoever leaves a round finds it again under Continue.
        boolean leftRound = before.filter(entry -> entry instanceof GameEntry || entry instanceof LevelEntry)
                        .isPresent()
                && entries.get(0) instanceof ContinueEntry;
        List<String> names = entries.stream().map(entry -> entry.name().key()).toList();
        choose(
                leftRound
                        ? 0
                        : Math.max(
                                0,
                                before.map(entry -> names.indexOf(entry.name().key()))
                                        .orElse(0)));
    }

    private void choose(int index) {
        chosen = index;
        RowList<MenuEntry> list = sectionOfChosen().list();
        list.setSelectedIndex(list.indexOf(entries.get(index)));
    }

    private Section sectionOfChosen() {
        return sections.stream()
                .filter(section -> section.list().indexOf(entries.get(chosen)) >= 0)
                .findFirst()
                .orElseThrow();
    }

    @Override
    protected Message title() {
        return Message.of("menu.title");
    }

    @Override
    protected Optional<Message> corner() {
        return overview.flatMap(Overview::streak);
    }

    @Override
    protected Message help() {
        return Message.of("menu.help.text");
    }

    /** The groups stand in one column where they fit. Otherwise all but the first go side by side at the foot. */
    @Override
    protected Component body(TerminalSize room) {
        if (sections.isEmpty()) {
            return Layouts.gap();
        }
        int width = Math.max(38, Math.min(52, room.getColumns() * 3 / 8));
        int allRows = sections.stream().mapToInt(Section::rows).sum();
        boolean stacked = allRows + Logo.SMALL_ROWS <= room.getRows();
        List<Section> others = sections.subList(1, sections.size());
        int foot = stacked ? 0 : others.stream().mapToInt(Section::rows).max().orElse(0);
        int spare = room.getRows() - (stacked ? allRows : foot + sections.get(0).rows());

        List<Component> left = new ArrayList<>();
        if (spare >= Logo.SMALL_ROWS) {
            left.add(grow(new Logo(appearance(), width, spare >= 2 * Logo.SMALL_ROWS)));
        }
        Frame play = framed(sections.get(0));
        left.add(left.isEmpty() ? grow(play) : tall(sections.get(0).rows(), play));
        List<Component> rest = others.stream()
                .map(section -> stacked ? tall(section.rows(), framed(section)) : grow(framed(section)))
                .toList();
        left.addAll(stacked ? rest : List.of());
        Component preview = preview(room.withRelative(-width, -foot));
        Panel top = row(wide(width, column(left)), grow(preview));
        return stacked ? top : column(grow(top), tall(foot, row(rest)));
    }

    /** A first-time player has a line above it that points to the lessons. */
    private Component preview(TerminalSize room) {
        if (overview.filter(Overview::playerIsNew).isEmpty()) {
            return entries.get(chosen).preview(room);
        }
        Widget pointer = Widget.of(pen -> {
            pen.centred(0, "★ " + say("lesson.pointer"), Ink.INFO);
            pen.onClick(this::openLessons);
        });
        return column(pointer, grow(entries.get(chosen).preview(room.withRelativeRows(-1))));
    }

    private void openLessons() {
        entries.stream()
                .filter(entry -> entry.name().key().equals("menu.lessons"))
                .findFirst()
                .ifPresent(this::open);
    }

    private Frame framed(Section section) {
        return new Frame(say(section.title()), section.list()).tight();
    }

    private void paintEntry(Pen row, MenuEntry entry, boolean isChosen) {
        Pen rest = row.from(row.text(0, 0, say(entry.name()), isChosen ? Ink.STRONG : Ink.TEXT), 0);
        String value = entry.value().map(this::say).orElse("");
        if (entry.turnLabel().isPresent()) {
            Spinner.paint(rest, value, isChosen, step -> {
                // The first click on a value only chooses its row, where the arrows then appear.
                entry.turn(isChosen ? step : 0);
                choose(entries.indexOf(entry));
            });
        } else if (!value.isEmpty()) {
            rest.right(0, value + "   ", Ink.DIM);
        }
    }

    @Override
    protected Optional<Interactable> focus() {
        return sections.isEmpty()
                ? Optional.empty()
                : Optional.of(sectionOfChosen().list());
    }

    @Override
    protected void bind(Bindings keys) {
        if (entries.isEmpty()) {
            return;
        }
        MenuEntry entry = entries.get(chosen);
        keys.onValue(Shortcut.TAB, "key.group", this::changeGroup).helpOnly();
        keys.onValue(Shortcut.LIST, "key.choose", this::move);
        entry.turnLabel().ifPresent(label -> keys.onValue(Shortcut.HORIZONTAL, label, entry::turn));
        keys.onValue(Shortcut.HORIZONTAL, "", this::changeGroup);
        keys.on(Shortcut.CONFIRM, entry.openLabel(), () -> open(entry));
        keys.on(Shortcut.letter('l'), "key.lessons", this::openLessons).helpOnly();
    }

    private void move(int rows) {
        int last = entries.size() - 1;
        choose(
                Math.abs(rows) == 1
                        ? Math.floorMod(chosen + rows, last + 1)
                        : Math.max(0, Math.min(last, chosen + rows)));
    }

    private void changeGroup(int step) {
        Section next = Lists.stepFrom(sections, sectionOfChosen(), step);
        choose(entries.indexOf(next.list().getItemAt(0)));
    }

    private void open(MenuEntry entry) {
        choose(entries.indexOf(entry));
        overview = Optional.empty();
        entry.open();
        if (navigator.isOnTop(this)) {
            inSight(true);
        }
    }
}
