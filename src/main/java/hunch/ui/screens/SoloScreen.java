package hunch.ui.screens;

import hunch.core.Best;
import hunch.core.Message;
import hunch.core.Moves;
import hunch.core.Round;
import hunch.play.RoundEnding;
import hunch.play.Stake;
import hunch.review.Review;
import hunch.text.ReviewWording;
import hunch.text.RoundWording;
import hunch.ui.Job;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import java.util.Optional;

/** A round that the player plays alone: it has hints and a best score to beat, and leads on to another. */
final class SoloScreen<S> extends RoundScreen<S> {
    private Optional<Best> best = Optional.empty();

    private Optional<Job<Review>> review = Optional.empty();

    SoloScreen(Routes routes, GameView<S> view, Round round) {
        super(routes, view, routes.session().open(view.kit(), round));
    }

    @Override
    protected void inSight(boolean inSight) {
        super.inSight(inSight);
        if (inSight) {
            best = routes.session()
                    .records()
                    .bests()
                    .best(view.kit().id(), round().round().variant(), false);
        }
    }

    @Override
    protected Optional<Message> corner() {
        return round().ending()
                .filter(ending -> showsResult() && !ending.round().hinted())
                .flatMap(RoundEnding::best)
                .or(() -> best)
                .map(known -> Message.of("corner.best", RoundWording.best(view.kit(), known)));
    }

    @Override
    public boolean offersHints() {
        return true;
    }

    @Override
    protected void bindLeaving(Bindings keys) {
        keys.on(Shortcut.NEW, "key.give-up", this::giveUp).once();
        keys.on(Shortcut.BACK, "key.menu", navigator::back);
    }

    private void giveUp() {
        if (round().stake() == Stake.NOTHING) {
            move(Moves.GIVE_UP);
        } else {
            askToGiveUp(round().stake().message());
        }
    }

    @Override
    protected void bindEnding(Bindings keys) {
        keys.on(Shortcut.CONFIRM, "key.new", this::playAgain).deliberate();
        keys.on(Shortcut.NEW, "", this::playAgain).deliberate();
        keys.on(
                Shortcut.REVIEW,
                view.kit().isCoached() ? "key.review" : "key.solution",
                () -> routes.review(round().round()));
        keys.on(Shortcut.SHARE, "key.share", () -> routes.share(round().round(), review.flatMap(Job::value)));
        keys.on(Shortcut.BACK, "key.menu", navigator::back).deliberate();
    }

    @Override
    protected void ended(RoundEnding ending) {
        review = Optional.of(ending.round())
                .filter(finished -> Review.givesAccuracy(view.kit(), finished))
                .map(finished -> work(() -> routes.session().reviews().of(finished, share -> {}), ready -> {}));
    }

    private void playAgain() {
        routes.play(routes.session().again(round().round()));
    }

    @Override
    protected ResultPanel result(RoundEnding ending) {
        ResultPanel panel = new ResultPanel(this, ending, view.kit().narrator().result(state()));
        review.flatMap(Job::value).flatMap(ReviewWording::skillAndLuck).ifPresent(panel::add);
        RoundWording.standing(view.kit(), ending).forEach(panel::add);
        return panel.withCode().next(Message.of("end.again"), this::playAgain);
    }

    @Override
    protected Message title() {
        return routes.session()
                .training()
                .drillOf(round().round())
                .map(drill -> Message.of(
                        "labelled", Message.of("menu.train"), drill.habit().title()))
                .orElseGet(super::title);
    }
}
