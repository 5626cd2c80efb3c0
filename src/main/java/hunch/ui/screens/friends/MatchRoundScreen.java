package hunch.ui.screens.friends;

import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.core.Moves;
import hunch.core.State;
import hunch.play.friends.Match;
import hunch.play.round.RoundEnding;
import hunch.text.friends.MatchWording;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.round.ResultPanel;
import hunch.ui.screens.round.RoundScreen;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import java.util.Optional;

/** The screen on which one player plays in a match: an ordinary round, with the score card in place of the hints. */
final class MatchRoundScreen<S extends State<S>> extends RoundScreen<S> {
    private final MatchFlow<S> flow;
    private final Match.Go go;
    private final Message title;
    private final ScoreCard<S> card;

    MatchRoundScreen(MatchFlow<S> flow, Match.Go go) {
        super(flow.routes(), flow.view(), flow.match().roundOf(go));
        this.flow = flow;
        this.go = go;
        this.title = Message.of(
                "title",
                Message.of("match.go", flow.match().plan().name(go.player())),
                MatchWording.title(flow.match()));
        this.card = new ScoreCard<>(this, flow.match(), go.player());
    }

    @Override
    protected Message title() {
        return title;
    }

    @Override
    protected Message help() {
        return Message.of("match.help.round", round().variant().rules(), flow.help());
    }

    @Override
    public boolean offersHints() {
        return false;
    }

    @Override
    protected boolean takesMoves() {
        return flow.match().isStillPlaying(go, active());
    }

    @Override
    protected Optional<Component> aside() {
        if (showsResult() && flow.match().turns() == 0) {
            return super.aside();
        }
        Line next = Line.button(say(nextLabel()));
        return Optional.of(
                takesMoves() ? card.framed() : card.framed().caption(next).tinted(Ink.ACCENT));
    }

    @Override
    protected ResultPanel result(RoundEnding ending) {
        return new ResultPanel(this, ending, nextLabel(), flow::showStage)
                .add(
                        Message.of(
                                "match.counts",
                                flow.match().plan().name(go.player()),
                                view.game().score(flow.match().total(go.player()))),
                        Ink.TEXT);
    }

    private Message nextLabel() {
        Match.Stage stage = flow.match().stage();
        if (stage instanceof Match.Go next && !takesMoves()) {
            return Message.of("match.next", flow.match().plan().name(next.player()));
        }
        return Message.of(stage instanceof Match.Over ? "match.next.table" : "match.next.secret");
    }

    @Override
    protected void bindLeaving(Bindings keys) {
        keys.on(Shortcut.NEW, "key.give-up", () -> askToGiveUp(Message.of("match.give-up"), () -> play(Moves.GIVE_UP)));
        keys.on(Shortcut.HINT, "", () -> play(Moves.HINT));
        keys.on(Shortcut.HINT_AT_ONCE, "", () -> play(Moves.HINT));
        flow.bindLeaving(keys);
    }

    @Override
    protected void bindEnding(Bindings keys) {
        keys.on(Shortcut.CONFIRM, "key.continue", flow::showStage).once();
        flow.bindLeaving(keys);
    }
}
