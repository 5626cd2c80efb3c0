package hunch.ui.screens.friends;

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
import hunch.base.Result;
import hunch.play.Destination;
import hunch.play.friends.Friends;
import hunch.play.friends.MatchPlan;
import hunch.text.friends.MatchWording;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Preview;
import hunch.ui.screens.Routes;
import hunch.ui.screens.TextEditor;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Controls;
import hunch.ui.widgets.Form;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Layouts;
import hunch.ui.widgets.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The form that sets up a match: the game, the number of rounds and the players. */
public final class MatchSetupScreen extends Screen {
    private static final int FORM_ROWS = 4;

    private final Routes routes;
    private final GameChoice choice;
    private final Form form = new Form(this::fields);
    private final List<TextEditor> names = Stream.generate(() -> new TextEditor(
                    this, MatchWording.LONGEST_NAME, typed -> Result.accept(MatchWording.cleanName(typed))))
            .limit(MatchPlan.MAX_PLAYERS)
            .toList();
    private int players = MatchPlan.MIN_PLAYERS;
    private int rounds;

    /** The index of the player whose name is being typed; empty while the form has the focus. */
    private OptionalInt naming = OptionalInt.empty();

    public MatchSetupScreen(Routes routes, Destination.AskPlayers start) {
        super(routes.navigator());
        this.routes = routes;
        this.choice = new GameChoice(routes, start.variant(), (game, variant) -> Friends.matchVariant(game, variant));
        IntStream.range(0, names.size())
                .forEach(player -> names.get(player).focus().setInputFilter((box, key) -> {
                    naming = OptionalInt.of(player);
                    return true;
                }));
        this.rounds = start.rounds();
    }

    private List<Form.Field> fields() {
        List<Form.Field> fields = new ArrayList<>(choice.fields(this));
        fields.add(new Form.Field(
                say("match.rounds"),
                Integer.toString(rounds),
                step -> rounds = wrapped(rounds + step, 1, MatchPlan.MAX_ROUNDS)));
        fields.add(new Form.Field(say("match.players"), Integer.toString(players), step -> {
            players = wrapped(players + step, MatchPlan.MIN_PLAYERS, MatchPlan.MAX_PLAYERS);
            naming = OptionalInt.empty();
        }));
        return fields;
    }

    private static int wrapped(int value, int least, int most) {
        return least + Math.floorMod(value - least, most - least + 1);
    }

    @Override
    protected Message title() {
        return Message.of("match.name");
    }

    @Override
    protected Message help() {
        return Message.of("match.help", MatchWording.rules(choice.game()));
    }

    @Override
    protected Component body(TerminalSize room) {
        int width = room.getColumns() / 2;

        List<Component> rows = new ArrayList<>(List.of(Layouts.gap()));
        for (int player = 0; player < players; player++) {
            rows.add(tall(2, column(tall(1, nameRow(player)))));
        }
        rows.add(Controls.centred(List.of(Controls.button(say("match.start"), true, this::start))));
        Panel left = column(form.bordered(say("match.name")), grow(new Frame(say("match.names"), column(rows))));
        Frame preview = Preview.of(
                say(choice.game().name()),
                routes.example(choice.variant()),
                List.of(line(MatchWording.rules(choice.game()), Ink.TEXT)),
                room.getColumns() - width);
        return row(wide(width, left), grow(preview));
    }

    private Component nameRow(int player) {
        Widget label = Widget.of(pen -> {
            pen.text(
                    0,
                    0,
                    PlayerMarks.mark(player, pen.palette())
                            .plus(
                                    " " + say("match.player", player + 1),
                                    naming.equals(OptionalInt.of(player)) ? Ink.STRONG : Ink.DIM));
            pen.onClick(() -> naming = OptionalInt.of(player));
        });
        return row(wide(16, label), names.get(player).component());
    }

    @Override
    protected Optional<Interactable> focus() {
        return Optional.of(naming.isPresent() ? names.get(naming.getAsInt()).focus() : form.component());
    }

    @Override
    protected void bind(Bindings keys) {
        boolean nextName = naming.isPresent() && naming.getAsInt() < players - 1;
        keys.on(Shortcut.ENTER, nextName ? "key.name.next" : "key.match.start", nextName ? () -> move(1) : this::start);
        keys.onValue(Shortcut.VERTICAL, "key.choose", this::move);
        keys.onValue(Shortcut.TAB, "", this::move);
        naming.ifPresentOrElse(player -> names.get(player).bind(keys), () -> form.bind(keys));
    }

    /** Moves the focus by {@code step} through the form's rows and then the names, wrapping at the ends. */
    private void move(int step) {
        int place = Math.floorMod(
                (naming.isPresent() ? FORM_ROWS + naming.getAsInt() : form.chosenIndex()) + step, FORM_ROWS + players);
        naming = place < FORM_ROWS ? OptionalInt.empty() : OptionalInt.of(place - FORM_ROWS);
        form.component().setSelectedIndex(Math.min(place, FORM_ROWS - 1));
    }

    @Override
    protected void pasted(String text) {
        naming.ifPresentOrElse(player -> names.get(player).paste(text), () -> super.pasted(text));
    }

    private void start() {
        List<String> typed = names.stream()
                .limit(players)
                .map(name -> MatchWording.cleanName(name.text()))
                .toList();
        routes.show(new Destination.StartMatch(new MatchPlan(choice.variant(), typed, rounds)));
    }
}
