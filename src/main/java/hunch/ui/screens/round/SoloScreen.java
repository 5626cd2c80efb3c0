package hunch.ui.screens.round;

import hunch.base.Message;
import hunch.core.Best;
import hunch.core.Moves;
import hunch.core.Round;
import hunch.core.State;
import hunch.play.Destination;
import hunch.play.PlaySession;
import hunch.play.friends.Comparison;
import hunch.play.friends.Duels;
import hunch.play.round.RoundEnding;
import hunch.review.Review;
import hunch.text.friends.TableWording;
import hunch.text.round.RoundWording;
import hunch.ui.Job;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.GameView;
import hunch.ui.screens.Routes;
import hunch.ui.style.Ink;
import java.util.Optional;

/** The screen of a round played alone, with hints, a best score to beat and a way on to the next round. */
public final class SoloScreen<S extends State<S>> extends RoundScreen<S> {
    private final PlaySession session;
    /** The friend's round, in a duel. */
    private final Optional<Round> friendsRound;

    private Optional<Best> best = Optional.empty();
    private Optional<Job<Review>> review = Optional.empty();
    private Optional<Job<Round>> coaches = Optional.empty();
    /** True if the player asked for the coach's board before the coach had finished playing. */
    private boolean waitsForCoach;

    /** The label and action of Enter once the round is over. */
    private record Step(Message label, Runnable action) {}

    private Step next = new Step(Message.of("end.again"), this::playAgain);

    public SoloScreen(Routes routes, GameView<S> view, Round round, Optional<Round> friendsRound) {
        super(routes, view, routes.session().rounds().open(view.game(), round));
        this.session = routes.session();
        this.friendsRound = friendsRound;
    }

    @Override
    protected void inSight(boolean inSight) {
        super.inSight(inSight);
        waitsForCoach = false;
        if (inSight) {
            best = session.store().history().bestsSoFar().of(round().variant(), false);
        }
    }

    @Override
    protected Optional<Message> corner() {
        return active().ending()
                .filter(ending -> showsResult() && !ending.round().hinted())
                .flatMap(RoundEnding::best)
                .or(() -> best)
                .map(known -> Message.of("corner.best", RoundWording.best(view.game(), known)));
    }

    @Override
    protected Message help() {
        return review.isPresent() ? Message.of("end.help") : super.help();
    }

    @Override
    public boolean offersHints() {
        return true;
    }

    @Override
    protected void bindLeaving(Bindings keys) {
        keys.on(Shortcut.NEW, "key.new", () -> askToGiveUp(active().stake().message(), () -> play(Moves.GIVE_UP)));
    }

    @Override
    protected void bindEnding(Bindings keys) {
        boolean leadsOn = isInTodaysRun() || friendsRound.isPresent();
        keys.on(Shortcut.CONFIRM, leadsOn ? "key.continue" : "key.new", next.action())
                .once();
        keys.on(
                Shortcut.REVIEW,
                view.game().coach().isPresent() ? "key.review" : "key.solution",
                () -> routes.review(round()));
        if (Duels.coachTakesPart(view.game(), round())) {
            keys.on(Shortcut.letter('c'), "key.coach", this::showCoach);
        }
        keys.on(
                Shortcut.SHARE,
                "key.share",
                () -> routes.share(RoundWording.share(session, round(), review.flatMap(Job::value))));
        keys.on(Shortcut.NEW, leadsOn ? "key.new" : "", this::playAgain).helpOnly();
    }

    @Override
    protected void ended(RoundEnding ending) {
        review = Optional.of(ending.round())
                .filter(finished -> Review.givesAccuracy(view.game(), finished))
                .map(finished -> work(
                        () -> session.reviews().of(finished).review().orElseThrow(), ready -> letCoachPlay(finished)));
        if (review.isEmpty()) {
            letCoachPlay(ending.round());
        }
        if (friendsRound.isPresent()) {
            next = new Step(
                    Message.of("match.next.table"),
                    () -> showTable(session.duels().duel(ending.round(), friendsRound.get())));
        } else if (isInTodaysRun()) {
            next = session.dailies()
                    .next()
                    .map(game -> new Step(
                            Message.of("daily.next", game.name()),
                            () -> routes.playInstead(session.dailies().today(game))))
                    .orElse(new Step(Message.of("daily.to-card"), this::showCard));
        }
    }

    /**
     * Has the coach play the same deal in the background. Call it after the review, so a core stays free for drawing.
     */
    private void letCoachPlay(Round finished) {
        if (Duels.coachTakesPart(view.game(), finished)) {
            coaches = Optional.of(work(() -> Duels.coachOn(view.game(), finished), ready -> {
                if (waitsForCoach) {
                    showCoach();
                }
            }));
        }
    }

    private void showCoach() {
        Optional<Round> played = coaches.flatMap(Job::value);
        waitsForCoach = played.isEmpty();
        played.ifPresent(other -> showTable(session.duels().againstCoach(round(), other)));
    }

    private boolean isInTodaysRun() {
        return round().isDaily(view.game().id(), session.today());
    }

    private void showTable(Comparison comparison) {
        routes.show(new Destination.ShowTable(comparison));
    }

    private void showCard() {
        navigator.home();
        routes.show(new Destination.ShowToday());
    }

    private void playAgain() {
        Round finished = round();
        if (view.game().levels().isPresent()) {
            routes.playWhenFound(this, () -> session.rounds().again(finished), routes::playInstead);
        } else {
            routes.playInstead(session.rounds().again(finished));
        }
    }

    private String code() {
        return session.codes().encode(round().deal());
    }

    @Override
    protected ResultPanel result(RoundEnding ending) {
        ResultPanel panel = new ResultPanel(this, ending, next.label(), next.action());
        review.flatMap(Job::value).ifPresent(panel::explain);
        coaches.flatMap(Job::value).ifPresent(other -> panel.add(TableWording.coach(view.game(), other), Ink.INFO));
        panel.add(Message.verbatim(appearance().words().say(RoundWording.standing(view.game(), ending))), Ink.TEXT);
        return panel.add(Message.of(ending.round().isRetry() ? "end.code.retry" : "end.code", code()), Ink.DIM);
    }
}
