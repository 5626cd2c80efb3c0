package hunch.tui.screen;

import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Round;
import hunch.play.Opening;
import hunch.play.PlaySession;
import hunch.play.Request;
import hunch.play.Stake;
import hunch.review.Review;
import hunch.text.RoundWording;
import hunch.tui.window.Desk;
import hunch.tui.window.Dialog;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The ways from one screen to another. */
public final class Lobby {
    private final Desk desk;
    private final PlaySession session;
    private final List<GameView<?>> views;

    public Lobby(Desk desk, PlaySession session, List<GameView<?>> views) {
        this.desk = desk;
        this.session = session;
        this.views = views;
    }

    public void enter(Request request) {
        desk.open(new MenuPage(this));
        Opening opening = session.answer(request);
        if (opening instanceof Opening.StartRound start) {
            play(start.round());
        } else if (opening instanceof Opening.OfferSave offer) {
            offerToContinue(offer);
        } else if (opening instanceof Opening.AskVariant ask) {
            begin(ask);
        } else if (opening instanceof Opening.StartCodebreaker start) {
            desk.open(new BreakerPage(desk, view(start.game()), start.variant()));
        } else if (opening instanceof Opening.ShowDailies) {
            desk.open(new DailyPage(this));
        }
    }

    Desk desk() {
        return desk;
    }

    PlaySession session() {
        return session;
    }

    List<GameView<?>> views() {
        return views;
    }

    GameView<?> view(String game) {
        return views.stream()
                .filter(view -> view.kit().id().equals(game))
                .findFirst()
                .orElseThrow();
    }

    /** A round always lies right on the menu, so that Esc leads there. */
    void play(Round round) {
        desk.home();
        desk.open(view(round.game()).open(this, round));
    }

    void playFresh(String game, String variant) {
        play(session.fresh(game, variant));
    }

    void review(Round round) {
        GameView<?> view = view(round.game());
        desk.open(
                Review.isPossible(view.kit(), round)
                        ? new ReviewPage(this, view, round)
                        : Dialog.notice(desk, Message.of("notice.title"), List.of(Message.of("history.unplayable"))));
    }

    void share(Round round) {
        List<Message> lines = RoundWording.share(
                view(round.game()).kit(), round, session.codes().encode(round.deal()));
        desk.copy(lines.stream().map(desk.words()::say).collect(Collectors.joining("\n")));
        List<Message> shown = Lists.plus(Lists.plus(lines, Message.verbatim("")), Message.of("share.copied"));
        desk.open(Dialog.notice(desk, Message.of("share.dialog"), shown));
    }

    void chooseBreaker() {
        List<ChoicePage.Option> options = new ArrayList<>();
        for (GameView<?> view : views) {
            String variant = session.lastVariant(view.kit().rules());
            if (view.kit().coach().codebreaker(variant).isPresent()) {
                Message name = Message.of(view.kit().id() + ".breaker.name");
                options.add(new ChoicePage.Option(name, () -> desk.replace(new BreakerPage(desk, view, variant))));
            }
        }
        desk.open(new ChoicePage(desk, Message.of("menu.breaker"), List.of(Message.of("menu.breaker.about")), options));
    }

    private void begin(Opening.AskVariant ask) {
        view(ask.game()).chooseVariant(this, ask.among());
    }

    private void offerToContinue(Opening.OfferSave offer) {
        Round saved = offer.saved();
        GameKit<?> kit = view(saved.game()).kit();
        boolean waits = offer.ifDeclined() == Stake.KEPT;
        Runnable startAfresh = () -> {
            desk.back();
            begin(session.decline(offer));
        };
        desk.open(new ChoicePage(
                desk,
                kit.name(),
                List.of(Message.of("saved.found", RoundWording.saved(kit, saved))),
                List.of(
                        new ChoicePage.Option(Message.of("menu.continue"), () -> play(saved)),
                        new ChoicePage.Option(Message.of(waits ? "saved.new" : "saved.give-up"), startAfresh))));
    }
}
