package hunch.ui.screens.together;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.gui2.Panel;
import hunch.core.GameKit;
import hunch.core.Message;
import hunch.play.WithOthers;
import hunch.text.MatchWording;
import hunch.ui.Dialog;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Preview;
import hunch.ui.screens.Routes;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Form;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.TextBlock;
import java.util.List;
import java.util.Optional;

/** Makes a game code to send on, for a secret of the player's own or one that nobody has seen. */
public final class ChallengeScreen extends Screen {
    private final Routes routes;
    private final GameChoice choice;
    private final Form form = new Form(this::fields);
    private SecretEntry secret;

    public ChallengeScreen(Routes routes) {
        super(routes.navigator());
        this.routes = routes;
        GameKit<?> kit = routes.session().withOthers().games().get(0);
        this.choice =
                new GameChoice(routes, kit.id(), routes.session().lastVariant(kit.rules()), (game, variant) -> variant);
        this.secret = emptySecret();
    }

    private SecretEntry emptySecret() {
        return new SecretEntry(this, choice.view().input(), choice.variant());
    }

    /** A secret typed for one board does not carry over to another. */
    private List<Form.Field> fields() {
        return choice.fields(this).stream()
                .map(field -> new Form.Field(
                        field.name(), field.value(), field.turn().andThen(step -> secret = emptySecret())))
                .toList();
    }

    private boolean hasSecret() {
        return WithOthers.hasSecret(choice.view().kit());
    }

    @Override
    protected Message title() {
        return Message.of("challenge.name");
    }

    @Override
    protected Message help() {
        return Message.of("challenge.help");
    }

    @Override
    protected Component body(TerminalSize room) {
        int width = room.getColumns() / 2 + 2;
        Message button = Message.of(secret.isEmpty() ? "challenge.make.unseen" : "challenge.make");
        Component lower = hasSecret()
                ? new Frame(say("challenge.secret"), secret.widget(button, this::make)).tinted(Ink.ACCENT)
                : new Frame(
                        say("challenge.secret"),
                        new TextBlock(line(Message.of("challenge.no-secret"), Ink.TEXT)).inTheMiddle());
        Panel left =
                column(tall(2 + Frame.ROWS, new Frame(say("challenge.name"), form.component()).tight()), grow(lower));
        Frame preview = Preview.of(
                say(choice.view().kit().name()),
                routes.example(choice.view(), choice.variant()),
                List.of(line(Message.of("menu.challenge.about"), Ink.TEXT)),
                room.getColumns() - width);
        return row(wide(width, left), grow(preview));
    }

    @Override
    protected Optional<Interactable> focus() {
        return Optional.of(form.component());
    }

    @Override
    protected void bind(Bindings keys) {
        if (hasSecret()) {
            secret.bind(keys);
        }
        keys.on(Shortcut.ENTER, "key.challenge", this::make);
        form.bind(keys);
    }

    @Override
    protected void pasted(String text) {
        if (hasSecret()) {
            secret.pasted(text);
        } else {
            super.pasted(text);
        }
    }

    @Override
    protected Message stray(String typed) {
        return Message.of("challenge.refuse.key");
    }

    private void make() {
        GameKit<?> kit = choice.view().kit();
        String variant = choice.variant();
        secret.submit(chosen -> work(() -> routes.session().withOthers().challenge(kit, variant, chosen), code -> {
            Message line = MatchWording.challenge(kit, variant, code);
            navigator.copy(say(line));
            navigator.open(Dialog.notice(
                    navigator,
                    Message.of("challenge.send"),
                    List.of(line, Message.verbatim(""), Message.of("share.copied"))));
        }));
    }
}
