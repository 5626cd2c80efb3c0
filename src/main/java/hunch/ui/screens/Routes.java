package hunch.ui.screens;

import com.googlecode.lanterna.gui2.Component;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Round;
import hunch.play.Opening;
import hunch.play.PlaySession;
import hunch.play.Request;
import hunch.review.Review;
import hunch.text.Numerals;
import hunch.text.RoundWording;
import hunch.ui.Dialog;
import hunch.ui.Navigator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The ways from one screen to another. */
public final class Routes {
    private final Navigator navigator;
    private final PlaySession session;
    private final List<GameView<?>> views;

    public Routes(Navigator navigator, PlaySession session, List<GameView<?>> views) {
        this.navigator = navigator;
        this.session = session;
        this.views = views;
        views.forEach(navigator.appearance()::addIllustrator);
    }

    /** Opens the menu, and over it whatever was asked for. */
    public void enter(Request request) {
        navigator.open(new MenuScreen(this));
        show(session.answer(request));
    }

    public void show(Opening opening) {
        if (opening instanceof Opening.StartRound start) {
            play(start.round());
        } else if (opening instanceof Opening.AskPlayers ask) {
            navigator.open(new MatchSetupScreen(this, ask));
        } else if (opening instanceof Opening.StartMatch start) {
            MatchFlow.start(this, view(start.game()), start.plan());
        } else if (opening instanceof Opening.ShowLessons) {
            LessonList.open(this);
        } else if (opening instanceof Opening.OfferSave offer) {
            offerToContinue(offer);
        } else if (opening instanceof Opening.ShowDailies) {
            navigator.open(new DailyScreen(this));
        } else if (opening instanceof Opening.StartCodebreaker start) {
            navigator.open(new BreakerScreen(navigator, view(start.game()), start.variant()));
        } else if (opening instanceof Opening.AskVariant ask) {
            view(ask.game()).chooseVariant(this, ask.among());
        } else if (opening instanceof Opening.ShowReview review) {
            review(review.round());
        } else if (opening instanceof Opening.ShowAnalysis analysis) {
            navigator.open(view(analysis.game()).analysis(this).orElseThrow().apply(analysis));
        }
    }

    public Navigator navigator() {
        return navigator;
    }

    public PlaySession session() {
        return session;
    }

    public List<GameView<?>> views() {
        return views;
    }

    public GameView<?> view(String game) {
        return views.stream()
                .filter(view -> view.kit().id().equals(game))
                .findFirst()
                .orElseThrow();
    }

    /** A round always lies right on the menu, so that Esc leads there. */
    public void play(Round round) {
        navigator.home();
        navigator.open(new SoloScreen<>(this, view(round.game()), round));
    }

    /** Plays a variant that the player picked. */
    public void choose(String game, String variant) {
        play(session.choose(game, variant));
    }

    /** Reviews one of the player's own rounds. */
    public void review(Round round) {
        review(round, ReviewScreen.Source.OWN);
    }

    public void review(Round round, ReviewScreen.Source source) {
        GameView<?> view = view(round.game());
        navigator.open(view.solution(this, round).orElseGet(() -> new ReviewScreen<>(this, view, round, source)));
    }

    /** The text has the accuracy once the round has been reviewed. */
    public void share(Round round, Optional<Review> review) {
        List<Message> lines = RoundWording.share(
                view(round.game()).kit(), round, session.codes().encode(round.deal()), review);
        navigator.copy(lines.stream().map(navigator.appearance().words()::say).collect(Collectors.joining("\n")));
        List<Message> shown = Lists.plus(Lists.plus(lines, Message.verbatim("")), Message.of("share.copied"));
        navigator.open(Dialog.notice(navigator, Message.of("share.dialog"), shown));
    }

    private void offerToContinue(Opening.OfferSave offer) {
        Round saved = offer.saved();
        GameView<?> view = view(saved.game());
        Runnable startAfresh = () -> {
            navigator.back();
            show(session.decline(offer));
        };
        navigator.open(new ChoiceScreen(
                navigator,
                view.kit().name(),
                List.of(Message.of("saved.found", RoundWording.saved(view.kit(), saved))),
                List.of(
                        new ChoiceScreen.Option(
                                Message.of("menu.continue"),
                                Message.of("menu.continue.about", saved.date(), Numerals.clock(saved.millis())),
                                () -> picture(view, saved),
                                () -> play(saved)),
                        new ChoiceScreen.Option(
                                Message.of("saved.new"),
                                offer.ifDeclined().message(),
                                () -> picture(view, saved),
                                startAfresh))));
    }

    /** A round's board as it stands. */
    public <S> Component picture(GameView<S> view, Round round) {
        return view.picture(navigator.appearance(), view.kit().replay(round).state());
    }

    /** A taste of a game at one variant. */
    public <S> Component example(GameView<S> view, String variant) {
        return view.picture(navigator.appearance(), view.example(variant));
    }
}
