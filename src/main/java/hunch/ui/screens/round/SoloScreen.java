package hunch.ui.screens.round;

import hunch.base.Message;
import hunch.core.Best;
import hunch.core.Goal;
import hunch.core.Moves;
import hunch.core.Round;
import hunch.core.State;
import hunch.core.Variant;
import hunch.play.Destination;
import hunch.play.PlaySession;
import hunch.play.friends.Comparison;
import hunch.play.friends.Duels;
import hunch.play.progress.Par;
import hunch.play.round.RoundEnding;
import hunch.review.Review;
import hunch.review.Square;
import hunch.text.round.ResultWording;
import hunch.text.round.RoundWording;
import hunch.ui.Animation;
import hunch.ui.Job;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.GameView;
import hunch.ui.screens.Routes;
import hunch.ui.style.Ink;
import java.util.List;
import java.util.Optional;

/** The screen of a round played alone, with hints, a best score to beat and a way on to the next round. */
public final class SoloScreen<S extends State<S>> extends RoundScreen<S> {
    private static final int MILLIS_PER_SQUARE = 160;

    /** A single throw is celebrated only if it makes at least this many times par. */
    private static final int GREAT_THROW = 2;

    private final PlaySession session;
    /** The friend's round, in a duel. */
    private final Optional<Round> friendsRound;

    private Optional<Best> best = Optional.empty();
    private Optional<Job<Review>> review = Optional.empty();
    private Optional<Round> coachRound = Optional.empty();
    private Animation turning = Animation.NONE;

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
            keys.on(Shortcut.letter('c'), "key.coach", () -> routes.showCoach(this, round()));
        }
        keys.on(Shortcut.SHARE, "key.share", () -> routes.share(this, round()));
        keys.on(Shortcut.NEW, leadsOn ? "key.new" : "", this::playAgain).helpOnly();
    }

    @Override
    protected void ended(RoundEnding ending) {
        Round finished = ending.round();
        if (Duels.coachTakesPart(game(), finished) && finished.hasOwnMove()) {
            review = Optional.of(
                    work(() -> session.reviews().of(finished).review().orElseThrow(), this::reviewed));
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

    /** Turns the squares over. The coach plays only now, which has left a core free to draw the result. */
    private void reviewed(Review ready) {
        Round finished = round();
        turning = animate((long) MILLIS_PER_SQUARE * ready.squares().size());
        work(() -> Duels.coachOn(game(), finished), played -> coachRound = Optional.of(played));
    }

    private List<Square> allSquares() {
        return review.flatMap(Job::value).map(Review::squares).orElse(List.of());
    }

    @Override
    public List<Square> squares() {
        List<Square> all = allSquares();
        return all.subList(0, (int) (turning.progress() * all.size()));
    }

    /** Celebrates a round of Dice, which is always won, only for a new best. A single throw must also be far above par. */
    @Override
    protected boolean celebrates() {
        if (game().goal() != Goal.MOST) {
            return super.celebrates();
        }
        Variant<?> variant = round().variant();
        return active().ending().orElseThrow().newBest()
                && (variant.hasChoices()
                        || state().score()
                                >= GREAT_THROW
                                        * Par.of(game(), variant)
                                                .orElseThrow()
                                                .worth()
                                                .amount());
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

    @Override
    protected ResultPanel result(RoundEnding ending) {
        ResultPanel panel = new ResultPanel(this, ending, next.label(), next.action());
        review.ifPresent(job -> {
            panel.addSquares(allSquares(), squares().size());
            panel.add(job.value().flatMap(ready -> ResultWording.skillAndLuck(round(), ready)), Ink.TEXT, 2);
            panel.add(coachRound.map(played -> ResultWording.coach(game(), round(), played)), Ink.INFO, 1);
        });
        panel.add(ResultWording.standing(game(), ending), ending.newBest() ? Ink.ACCENT : Ink.DIM);
        ending.levelNews().ifPresent(news -> panel.add(news, Ink.INFO));
        return panel;
    }
}
