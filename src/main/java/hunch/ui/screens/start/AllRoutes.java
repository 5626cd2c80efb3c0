package hunch.ui.screens.start;

import hunch.base.Message;
import hunch.core.Round;
import hunch.play.Destination;
import hunch.play.PlaySession;
import hunch.play.Request;
import hunch.text.Numerals;
import hunch.text.round.RoundWording;
import hunch.ui.Navigator;
import hunch.ui.Screen;
import hunch.ui.screens.ChoiceScreen;
import hunch.ui.screens.GameView;
import hunch.ui.screens.Routes;
import hunch.ui.screens.friends.LeagueScreen;
import hunch.ui.screens.friends.MatchFlow;
import hunch.ui.screens.friends.MatchSetupScreen;
import hunch.ui.screens.friends.TableScreen;
import hunch.ui.screens.learn.CodebreakerScreen;
import hunch.ui.screens.learn.DrillScreen;
import hunch.ui.screens.learn.LearnList;
import hunch.ui.screens.menu.MenuScreen;
import hunch.ui.screens.review.ReviewScreen;
import hunch.ui.screens.round.SoloScreen;
import hunch.ui.screens.today.TodayScreen;
import java.util.List;
import java.util.Optional;

/** Opens the screen for each {@link Destination}. */
public final class AllRoutes extends Routes {
    public AllRoutes(Navigator navigator, PlaySession session, List<GameView<?>> views) {
        super(navigator, session, views);
    }

    /** Opens the menu and, on top of it, the screen that {@code request} leads to. */
    public void enter(Request request) {
        navigator().open(new MenuScreen(this));
        show(request.resolve(session()));
    }

    @Override
    public void show(Destination destination) {
        if (destination instanceof Destination.StartRound start) {
            open(start.round(), Optional.empty());
        } else if (destination instanceof Destination.PlayCode code) {
            play(session().duels().continued(code.deal()));
        } else if (destination instanceof Destination.StartDuel duel) {
            open(duel.round(), Optional.of(duel.friendsRound()));
        } else if (destination instanceof Destination.ShowTable table) {
            navigator()
                    .open(new TableScreen<>(
                            this, view(table.comparison().game()), table.comparison(), Optional.empty()));
        } else if (destination instanceof Destination.AskPlayers ask) {
            navigator().open(new MatchSetupScreen(this, ask));
        } else if (destination instanceof Destination.StartMatch start) {
            MatchFlow.start(this, view(start.plan().variant()), start.plan());
        } else if (destination instanceof Destination.OfferSave offer) {
            offerToContinue(offer);

        } else if (destination instanceof Destination.StartCodebreaker start) {
            navigator().open(new CodebreakerScreen<>(navigator(), view(start.variant()), start.variant()));
        } else if (destination instanceof Destination.AskVariant ask) {
            view(ask.game()).chooseVariant(this, ask.among());
        } else if (destination instanceof Destination.ShowReview review) {
            navigator().open(reviewOf(review.round()));
        } else if (destination instanceof Destination.ShowAnalysis analysis) {
            navigator()
                    .open(view(analysis.variant()).analysis(this).orElseThrow().apply(analysis));
        } else {
            showGeneral(destination);
        }
    }

    /** Shows a destination that belongs to no single game. The menu needs no action, since it is always open. */
    private void showGeneral(Destination destination) {
        if (destination instanceof Destination.ShowLearn) {
            navigator().open(LearnList.of(this));
        } else if (destination instanceof Destination.ShowDrills drills) {
            navigator().open(new DrillScreen(this, drills.habit()));
        } else if (destination instanceof Destination.ShowLeague league) {
            navigator().open(new LeagueScreen(this, league.date()));
        } else if (destination instanceof Destination.ShowToday) {
            navigator().open(new TodayScreen(this));
        } else if (!(destination instanceof Destination.ShowMenu)) {
            throw new IllegalArgumentException("no screen for " + destination);
        }
    }

    private void open(Round round, Optional<Round> friendsRound) {
        navigator().open(new SoloScreen<>(this, view(round.variant()), round, friendsRound));
    }

    private Screen reviewOf(Round round) {
        GameView<?> view = view(round.variant());
        return view.solution(this, round)
                .orElseGet(() -> round.isOwn()
                        ? ReviewScreen.ofOwn(this, view, round)
                        : ReviewScreen.ofAnother(this, view, round));
    }

    private void offerToContinue(Destination.OfferSave offer) {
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
