package hunch.tui.screen;

import hunch.core.Deal;
import hunch.core.Message;
import hunch.core.Result;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.window.Bindings;
import hunch.tui.window.Page;
import hunch.tui.window.Shortcut;
import java.util.Optional;

/** Takes a game code, typed or pasted, and plays its round. */
final class CodePage extends Page {
    private static final int LONGEST_ENTRY = 30;
    private static final int PANEL_WIDTH = 60;

    private final Lobby lobby;
    private String entry = "";
    private Optional<Message> refusal = Optional.empty();

    CodePage(Lobby lobby) {
        super(lobby.desk());
        this.lobby = lobby;
    }

    @Override
    protected Message title() {
        return Message.of("menu.code");
    }

    @Override
    protected boolean takesLetters() {
        return true;
    }

    @Override
    protected void beforeInput() {
        refusal = Optional.empty();
    }

    @Override
    protected void draw(Canvas body) {
        Logo.draw(body.rows(1, Logo.ROWS), desk.look());
        Canvas panel = body.area((WIDTH - PANEL_WIDTH) / 2, Logo.ROWS + 2, PANEL_WIDTH, 12)
                .panel(say("menu.code"));
        panel.rows(0, 5).paragraph(1, say("menu.code.about"), Ink.TEXT);
        panel.text(panel.text(0, 6, say("code.prompt") + " ", Ink.TEXT), 6, TextField.line(entry, LONGEST_ENTRY));
        refusal.ifPresent(reason -> panel.paragraph(8, say(reason), Ink.BAD));
    }

    @Override
    protected void bind(Bindings keys) {
        keys.onValue(
                Shortcut.CHARACTER,
                "key.type",
                letter -> entry = TextField.with(entry, Character.toUpperCase((char) letter), LONGEST_ENTRY));
        keys.on(Shortcut.BACKSPACE, "key.erase", () -> entry = TextField.withoutLast(entry));
        keys.on(Shortcut.DELETE, "", () -> entry = "");
        keys.on(Shortcut.ENTER, "key.play", this::submit);
        keys.on(Shortcut.BACK, "key.menu", desk::back);
    }

    private void submit() {
        Result<Deal> deal = lobby.session().codes().decode(entry);
        refusal = deal.refusal();
        deal.value().map(lobby.session()::coded).ifPresent(lobby::play);
    }
}
