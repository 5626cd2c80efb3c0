package hunch.ui.screens.friends;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.gui2.Panel;
import hunch.base.Message;
import hunch.base.Result;
import hunch.core.Variant;
import hunch.play.PlaySession;
import hunch.play.codes.Chat;
import hunch.play.codes.ResultCodes;
import hunch.play.friends.Duels;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Preview;
import hunch.ui.screens.Routes;
import hunch.ui.screens.TextEditor;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Controls;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Layouts;
import hunch.ui.widgets.TextBlock;
import java.util.List;
import java.util.Optional;

/** Takes a game code or a result code, typed or pasted, and shows what it holds before it is played. */
final class CodeScreen extends Screen {

    private static final int CODE_LENGTH = 12;

    private final Routes routes;
    private final TextEditor entry;

    CodeScreen(Routes routes) {
        super(routes.navigator());
        this.routes = routes;
        PlaySession session = routes.session();
        // The code is found in any pasted text, such as a whole share text.
        this.entry = new TextEditor(
                this,
                ResultCodes.LONGEST,
                text -> session.duels()
                        .read(text)
                        .map(found -> found.result()
                                .flatMap(session.resultCodes()::encode)
                                .orElseGet(() -> session.codes().encode(found.deal()))));
    }

    private Result<Duels.Invitation> invitation() {
        return routes.session().duels().read(entry.text());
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
        Panel field = row(Layouts.gap(), grow(column(Layouts.gap(), entry.labelled(say("code.prompt")))));
        return column(
                tall(3 + Frame.ROWS, Controls.bordered(say(title()), field)),
                grow(invitation().value().map(found -> preview(found, room)).orElseGet(this::helpOrRefusal)));
    }

    private Component preview(Duels.Invitation found, TerminalSize room) {
        Variant<?> variant = found.deal().variant();
        return Preview.of(
                "✓ " + say(variant.fullTitle()),
                // An example could be mistaken for a spoiler, so the board is blank.
                routes.blank(variant),
                List.of(
                        found.result().isPresent()
                                ? line(Message.of("duel.preview"), Ink.INFO)
                                : line(variant.rules(), Ink.TEXT)),
                room.getColumns());
    }

    private Component helpOrRefusal() {
        boolean whole = entry.text().replaceAll("[\\s-]", "").length() >= CODE_LENGTH;
        return new TextBlock(whole ? line(invitation().refusal().orElseThrow(), Ink.BAD) : line(help(), Ink.TEXT))
                .inTheMiddle();
    }

    @Override
    protected Optional<Interactable> focus() {
        return Optional.of(entry.focus());
    }

    @Override
    protected void bind(Bindings keys) {
        entry.bind(keys);
        keys.on(Shortcut.ENTER, "key.play", this::play);
    }

    @Override
    protected int longestPaste() {
        return Chat.MOST_BYTES;
    }

    @Override
    protected void pasted(String text) {
        entry.paste(text);
    }

    private void play() {
        invitation().orTell(this::tell).ifPresent(found -> {
            navigator.back();
            routes.show(routes.session().destinations().accept(found));
        });
    }
}
