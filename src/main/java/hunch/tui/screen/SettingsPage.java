package hunch.tui.screen;

import hunch.core.Message;
import hunch.core.Setting;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.window.Bindings;
import hunch.tui.window.Desk;
import hunch.tui.window.Shortcut;
import java.util.List;
import java.util.Optional;

/** The language, the theme and animation. Each change shows at once, and is kept. */
final class SettingsPage extends FormPage {
    private static final List<Setting> SETTINGS = List.of(Setting.values());

    SettingsPage(Desk desk) {
        super(desk);
    }

    @Override
    protected Message title() {
        return Message.of("menu.settings");
    }

    @Override
    protected Optional<Message> help() {
        return Optional.of(Message.of("menu.settings.about"));
    }

    @Override
    List<Field> fields() {
        return SETTINGS.stream().map(this::field).toList();
    }

    private Field field(Setting setting) {
        List<String> choices = setting.choices();
        String choice = desk.look().choice(setting);
        return new Field(
                Message.of("setting." + setting.key()),
                Message.of("choice." + choice),
                step -> desk.look()
                        .change(setting, choices.get(Math.floorMod(choices.indexOf(choice) + step, choices.size()))));
    }

    @Override
    void preview(Canvas canvas, int chosenField) {
        canvas.rows(0, 5)
                .paragraph(1, say("setting." + SETTINGS.get(chosenField).key() + ".about"), Ink.TEXT);
        canvas.centred(6, Pegs.onBoard(Pegs.code(new Code(Code.DIGITS), 1)));
        canvas.centred(
                8,
                Pegs.onBoard(Pegs.keys(desk.look(), new Feedback(2, 1), 4, 1))
                        .plus(" " + say(new Feedback(2, 1).message()), Ink.TEXT));
    }

    @Override
    protected void bind(Bindings keys) {
        bindFields(keys);
        keys.on(Shortcut.CONFIRM, "", () -> turnChosen(1));
        keys.on(Shortcut.BACK, "key.menu", desk::back);
    }
}
