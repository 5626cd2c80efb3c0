package hunch.ui.screens.start;

import hunch.base.Message;
import hunch.core.Round;
import hunch.play.Opening;
import hunch.play.PlaySession;
import hunch.play.Request;
import hunch.text.Numerals;
import hunch.text.round.RoundWording;
import hunch.ui.Navigator;
import hunch.ui.Screen;
import hunch.ui.screens.ChoiceScreen;
import hunch.ui.screens.GameView;
import hunch.ui.screens.Routes;
import hunch.ui.screens.round.SoloScreen;
import hunch.ui.screens.learn.BreakerScreen;
import hunch.ui.screens.learn.DrillScreen;
import hunch.ui.screens.learn.LearnList;
import hunch.ui.screens.menu.MenuScreen;
import hunch.ui.screens.today.TodayScreen;
import hunch.ui.screens.review.ReviewScreen;
import hunch.ui.screens.friends.MatchFlow;
import hunch.ui.screens.friends.MatchSetupScreen;
import hunch.ui.screens.friends.TableScreen;
import java.util.List;
import java.util.Optional;

/** Leads each of the session's openings to its screen. */
public final class AllRoutes extends Routes {
    public AllRoutes(Navigator navigator, PlaySession session, List<GameView<?>> views) {
        super(navigator, session, views);
    }

    /** Opens the menu, and over it whatever was asked for. */
    public void enter(Request request) {
        navigator().open(new MenuScreen(this));
        show(request.answer(session()));
    }

    @Override
    public void show(Opening opening) {
        if (opening instanceof Opening.StartRound start) {
            open(start.round(), Optional.empty());
        } else if (opening instanceof Opening.PlayCode code) {
            play(session().duels().continued(code.deal()));
        } else if (opening instanceof Opening.StartDuel duel) {
            open(duel.round(), Optional.of(duel.rival()));
        } else if (opening instanceof Opening.ShowTable table) {
            navigator()
                    .open(new TableScreen<>(
                            this, view(table.comparison().game()), table.comparison(), Optional.empty()));
        } else if (opening instanceof Opening.AskPlayers ask) {
            navigator().open(new MatchSetupScreen(this, ask));
        } else if (opening instanceof Opening.StartMatch start) {
            MatchFlow.start(this, view(start.plan().variant()), start.plan());
        } else if (opening instanceof Opening.OfferSave offer) {
            offerToContinue(offer);

        } else if (opening instanceof Opening.StartCodebreaker start) {
            navigator().open(new BreakerScreen<>(navigator(), view(start.variant()), start.variant()));
        } else if (opening instanceof Opening.AskVariant ask) {
            view(ask.game()).chooseVariant(this, ask.among());
        } else if (opening instanceof Opening.ShowReview review) {
            navigator().open(reviewOf(review.round()));
        } else if (opening instanceof Opening.ShowAnalysis analysis) {
            navigator()
                    .open(view(analysis.variant()).analysis(this).orElseThrow().apply(analysis));
        } else {
            showList(opening);
        }
    }

    /** Shows an opening that names no game. The menu is always open already. */
    private void showList(Opening opening) {
        if (opening instanceof Opening.ShowLessons) {
            navigator().open(LearnList.of(this));
        } else if (opening instanceof Opening.ShowDrills drills) {
            navigator().open(new DrillScreen(this, drills.habit()));
        } else if (opening instanceof Opening.ShowDailies) {
            navigator().open(new TodayScreen(this));
        } else if (!(opening instanceof Opening.ShowMenu)) {
            throw new IllegalArgumentException("no screen for " + opening);
        }
    }

    private void open(Round round, Optional<Round> rival) {
        navigator().open(new SoloScreen<>(this, view(round.variant()), round, rival));
    }

    private Screen reviewOf(Round round) {
        GameView<?> view = view(round.variant());
        return view.solution(this, round)
                .orElseGet(() -> round.isOwn()
                        ? ReviewScreen.ofOwn(this, view, round)
                        : ReviewScreen.ofAnother(this, view, round));
    }

    private void offerToContinue(Opening.OfferSave offer) {
        Round saved = offer.saved();
        GameView<?> view = view(saved.variant());
        Runnable startAfresh = () -> {
            navigator().back();
            show(session().destinations().decline(offer));
        };
        navigator()
                .open(new ChoiceScreen(
                        navigator(),
                        view.game().name(),
                        List.of(Message.of("saved.found", RoundWording.saved(view.game(), saved))),
                        () -> List.of(
                                new ChoiceScreen.Option(
                                        Message.of("menu.continue"),
                                        Message.of("menu.continue.about", saved.date(), Numerals.clock(saved.millis())),
                                        () -> picture(saved),
                                        () -> playInstead(saved)),
                                new ChoiceScreen.Option(
                                        Message.of("saved.new"),
                                        offer.ifDeclined().message(),
                                        () -> picture(saved),
                                        startAfresh))));
    }
}
