package hunch.ui.screens.friends;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.gui2.Panel;
import hunch.base.Message;
import hunch.core.Variant;
import hunch.text.friends.MatchWording;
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

/** The screen that makes a game code to send to a friend, with a secret that the player types or a random one. */
final class ChallengeScreen extends Screen {
    private final Routes routes;
    private final GameChoice choice;
    private final Form form = new Form(this::fields);

    /** The editor for the secret; empty in a game without a secret. */
    private Optional<SecretEditor> secret;

    ChallengeScreen(Routes routes) {
        super(routes.navigator());
        this.routes = routes;
        this.choice = new GameChoice(
                routes,
                routes.session()
                        .rounds()
                        .lastVariant(routes.session().friends().games().get(0)),
                (game, variant) -> variant);
        this.secret = emptySecret();
    }

    private Optional<SecretEditor> emptySecret() {
        return SecretEditor.of(this, routes.view(choice.variant()), choice.variant());
    }

    /** Returns the form's fields. Changing one clears the secret, which may not fit the new variant. */
    private List<Form.Field> fields() {
        return choice.fields(this).stream()
                .map(field -> new Form.Field(
                        field.name(), field.value(), field.turn().andThen(step -> secret = emptySecret())))
                .toList();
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
        Component entry = secret.map(editor -> editor.withButton(
                        Message.of(editor.isEmpty() ? "challenge.make.unseen" : "challenge.make"), this::make))
                .orElseGet(() -> new TextBlock(line(Message.of("challenge.no-secret"), Ink.TEXT)).inTheMiddle());
        Panel left = column(form.bordered(say("challenge.name")), grow(new Frame(say("challenge.secret"), entry)));
        Frame preview = Preview.of(
                say(choice.game().name()),
                routes.example(choice.variant()),
                List.of(line(Message.of("menu.challenge.about"), Ink.TEXT)),
                room.getColumns() - width);
        return row(wide(width, left), grow(preview));
    }

    @Override
    protected Optional<Interactable> focus() {
        return Optional.of(secret.filter(editor -> !editor.isEmpty())
                .<Interactable>map(SecretEditor::focus)
                .orElseGet(form::component));
    }

    @Override
    protected void bind(Bindings keys) {
        secret.ifPresent(editor -> editor.bind(keys));
        keys.on(Shortcut.ENTER, "key.challenge", this::make).once();
        form.bind(keys);
    }

    @Override
    protected void pasted(String text) {
        secret.ifPresentOrElse(editor -> editor.paste(text), () -> super.pasted(text));
    }

    @Override
    protected Message refusalOfKey(String typed) {
        return Message.of("challenge.refuse.key");
    }

    private void make() {
        secret.ifPresentOrElse(editor -> editor.handOver(this::make), () -> make(Optional.empty()));
    }

    private void make(Optional<String> chosen) {
        Variant<?> variant = choice.variant();
        work(
                () -> routes.session().friends().challenge(variant, chosen),
                code -> navigator.handOver(List.of(MatchWording.challenge(variant, code))));
    }
}
