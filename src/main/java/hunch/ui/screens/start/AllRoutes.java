package hunch.ui.screens.start;

import hunch.core.Message;
import hunch.core.Round;
import hunch.play.Opening;
import hunch.play.PlaySession;
import hunch.play.Request;
import hunch.text.Numerals;
import hunch.text.RoundWording;
import hunch.ui.Navigator;
import hunch.ui.Screen;
import hunch.ui.screens.ChoiceScreen;
import hunch.ui.screens.GameView;
import hunch.ui.screens.Routes;
import hunch.ui.screens.breaker.BreakerScreen;
import hunch.ui.screens.lessons.LessonList;
import hunch.ui.screens.menu.MenuScreen;
import hunch.ui.screens.records.DailyScreen;
import hunch.ui.screens.review.ReviewScreen;
import hunch.ui.screens.together.MatchFlow;
import hunch.ui.screens.together.MatchSetupScreen;
import java.util.List;

/** Leads each of the session's openings to its screen. */
public final class AllRoutes extends Routes {
    public AllRoutes(Navigator navigator, PlaySession session, List<GameView<?>> views) {
        super(navigator, session, views);
    }

    /** Opens the menu, and over it whatever was asked for. */
    public void enter(Request request) {
        navigator().open(new MenuScreen(this));
        show(session().answer(request));
    }

    @Override
    public void show(Opening opening) {
        if (opening instanceof Opening.StartRound start) {
            play(start.round());
        } else if (opening instanceof Opening.AskPlayers ask) {
            navigator().open(new MatchSetupScreen(this, ask));
        } else if (opening instanceof Opening.StartMatch start) {
            MatchFlow.start(this, view(start.game()), start.plan());
        } else if (opening instanceof Opening.ShowLessons) {
            LessonList.open(this);
        } else if (opening instanceof Opening.OfferSave offer) {
            offerToContinue(offer);
        } else if (opening instanceof Opening.ShowDailies) {
            navigator().open(new DailyScreen(this));
        } else if (opening instanceof Opening.StartCodebreaker start) {
            navigator().open(new BreakerScreen(navigator(), view(start.game()), start.variant()));
        } else if (opening instanceof Opening.AskVariant ask) {
            view(ask.game()).chooseVariant(this, ask.among());
        } else if (opening instanceof Opening.ShowReview review) {
            navigator().open(reviewOf(review.round()));
        } else if (opening instanceof Opening.ShowAnalysis analysis) {
            navigator().open(view(analysis.game()).analysis(this).orElseThrow().apply(analysis));
        }
    }

    private Screen reviewOf(Round round) {
        GameView<?> view = view(round.game());
        return view.solution(this, round)
                .orElseGet(() -> new ReviewScreen<>(this, view, round, ReviewScreen.Source.OWN));
    }

    private void offerToContinue(Opening.OfferSave offer) {
        Round saved = offer.saved();
        GameView<?> view = view(saved.game());
        Runnable startAfresh = () -> {
            navigator().back();
            show(session().decline(offer));
        };
        navigator()
                .open(new ChoiceScreen(
                        navigator(),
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
}
