package hunch.ui.screens.friends;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.base.Message;
import hunch.play.friends.Match;
import hunch.play.friends.MatchPlan;
import hunch.text.friends.MatchWording;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.TextBlock;
import java.util.Optional;

/** The screen on which one player of a match types a hidden secret for another to guess. */
final class SecretScreen extends Screen {
    private final MatchFlow<?> flow;
    private final Match.SetSecret stage;
    private final SecretEditor secret;

    SecretScreen(MatchFlow<?> flow, Match.SetSecret stage) {
        super(flow.routes().navigator());
        this.flow = flow;
        this.stage = stage;
        this.secret = SecretEditor.of(this, flow.view(), flow.match().plan().variant())
                .orElseThrow();
    }

    @Override
    protected Message title() {
        return MatchWording.title(flow.match());
    }

    @Override
    protected Message help() {
        return flow.help();
    }

    @Override
    protected Component body(TerminalSize room) {
        MatchPlan plan = flow.match().plan();
        int side = room.getColumns() / 2 - 2;
        TextBlock who = new TextBlock(
                        Line.of(say("match.secret.setter", plan.name(stage.setter())), Ink.STRONG),
                        Line.EMPTY,
                        Line.of(say("match.secret.guesser", plan.name(stage.guesser())), Ink.WARN))
                .inTheMiddle();
        Frame board = new Frame(say("match.secret.example"), flow.routes().example(plan.variant()));
        return row(
                grow(new Frame(
                        say("challenge.secret"),
                        column(
                                tall(room.getRows() / 4, who),
                                grow(secret.withButton(
                                        Message.of(secret.isEmpty() ? "match.secret.draw" : "match.secret.hand-over"),
                                        this::submit))))),
                wide(side, column(new ScoreCard<>(this, flow.match(), stage.setter()).framed(), grow(board))));
    }

    @Override
    protected Optional<Interactable> focus() {
        return Optional.of(secret.focus());
    }

    @Override
    protected void bind(Bindings keys) {
        secret.bind(keys);
        keys.on(Shortcut.ENTER, secret.isEmpty() ? "key.secret.draw" : "key.continue", this::submit)
                .once();
        flow.bindLeaving(keys);
    }

    @Override
    protected void pasted(String text) {
        secret.paste(text);
    }

    @Override
    protected Message refusalOfKey(String typed) {
        return Message.of("challenge.refuse.key");
    }

    private void submit() {
        secret.handOver(chosen -> {
            flow.match().setSecret(stage, chosen);
            flow.showStage();
        });
    }
}
