package hunch.ui.screens.settings;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.gui2.Panel;
import hunch.base.Lists;
import hunch.base.Message;
import hunch.core.Setting;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.GameView;
import hunch.ui.screens.NameScreen;
import hunch.ui.screens.Routes;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Form;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.util.List;
import java.util.Optional;

/** The screen that lists every {@link Setting} and the name beside a preview. A change is saved at once. */
public final class SettingsScreen extends Screen {
    private static final List<Setting> SETTINGS = List.of(Setting.values());
    private static final int NAME_WIDTH = 20;

    private final Routes routes;
    private final Form form = new Form(this::fields);
    private String name = "";

    public SettingsScreen(Routes routes) {
        super(routes.navigator());
        this.routes = routes;
    }

    private List<Form.Field> fields() {
        List<Form.Field> choices = SETTINGS.stream()
                .map(setting -> new Form.Field(
                        say("setting." + setting.key()),
                        say("choice." + appearance().choice(setting)),
                        step -> turn(setting, step)))
                .toList();
        String shown = name.isEmpty()
                ? say("setting.name.none")
                : Line.of(name, Ink.TEXT).shortened(NAME_WIDTH).text();
        return Lists.plus(
                choices,
                new Form.Field(say("setting.name"), shown, step -> navigator.open(new NameScreen(routes, () -> {}))));
    }

    @Override
    protected void inSight(boolean inSight) {
        name = routes.session().settings().name();
    }

    private void turn(Setting setting, int step) {
        appearance()
                .change(setting, Lists.stepFrom(setting.choices(), appearance().choice(setting), step));
    }

    @Override
    protected Message title() {
        return Message.of("menu.settings");
    }

    @Override
    protected Message help() {
        return Message.of("menu.settings.about");
    }

    @Override
    protected Component body(TerminalSize room) {
        Panel left = column(form.bordered(say(title())), grow(explanation(form.chosenIndex())));
        return row(wide(Math.max(40, room.getColumns() * 2 / 5), left), grow(picture(form.chosenIndex())));
    }

    private Frame explanation(int place) {
        if (place == SETTINGS.size()) {
            return new Frame(
                    say("setting.name"),
                    Widget.of(pen -> pen.paragraph(1, Line.of(say("setting.name.about"), Ink.DIM))));
        }
        Setting chosen = SETTINGS.get(place);
        return new Frame(say("setting." + chosen.key()), Widget.of(pen -> paintChoices(pen, chosen)));
    }

    private Frame picture(int place) {
        GameView<?> view = routes.views().get(place % routes.views().size());
        return new Frame(
                say(view.game().name()),
                routes.example(view.game().variants().daily(routes.session().today())));
    }

    private void paintChoices(Pen pen, Setting setting) {
        int pitch = pen.height() > 4 * setting.choices().size() ? 2 : 1;
        int row = 1;
        for (String choice : setting.choices()) {
            boolean taken = choice.equals(appearance().choice(setting));
            Line mark = Line.of(taken ? "● " : "○ ", taken ? Ink.GOOD : Ink.DIM);
            pen.text(1, row, mark.plus(say("choice." + choice), taken ? Ink.STRONG : Ink.TEXT));
            pen.rows(row, 1).onClick(() -> appearance().change(setting, choice));
            row += pitch;
        }
        pen.paragraph(row + 2 - pitch, Line.of(say("setting." + setting.key() + ".about"), Ink.DIM));
    }

    @Override
    protected Optional<Interactable> focus() {
        return Optional.of(form.component());
    }

    @Override
    protected void bind(Bindings keys) {
        form.bind(keys);
        keys.on(Shortcut.CONFIRM, "", () -> form.turnChosen(1));
    }
}
