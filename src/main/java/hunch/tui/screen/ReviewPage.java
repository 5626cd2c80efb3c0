package hunch.tui.screen;

import hunch.core.Goal;
import hunch.core.Message;
import hunch.core.Round;
import hunch.review.Review;
import hunch.review.Verdict;
import hunch.text.ReviewWording;
import hunch.text.RoundWording;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.draw.Selection;
import hunch.tui.window.Bindings;
import hunch.tui.window.Job;
import hunch.tui.window.Page;
import hunch.tui.window.Shortcut;
import java.util.List;
import java.util.Optional;

/** The coach's review of a finished round: every move in a table, the chosen one explained, and the sum. */
final class ReviewPage extends Page {
    private static final int TABLE_ROWS = 10;
    private static final int DETAIL_ROWS = 6;

    private final Lobby lobby;
    private final GameView<?> view;
    private final Round round;
    private final Job<Review> job;
    private final Selection selection = new Selection();
    private Optional<Review> ready = Optional.empty();

    ReviewPage(Lobby lobby, GameView<?> view, Round round) {
        super(lobby.desk());
        this.lobby = lobby;
        this.view = view;
        this.round = round;
        this.job = work(() -> Review.of(view.kit(), round));
    }

    /** The review once it is there, with the costliest move chosen at first. */
    private Optional<Review> review() {
        if (ready.isEmpty()) {
            ready = job.value();
            ready.ifPresent(review -> selection.choose(review.costliest()));
        }
        return ready;
    }

    @Override
    protected Message title() {
        return Message.of("title", Message.of("review.title"), view.kit().title(round.variant()));
    }

    @Override
    protected Optional<Message> corner() {
        return Optional.of(RoundWording.outcome(view.kit(), round));
    }

    @Override
    protected Optional<Message> help() {
        return Optional.of(Message.of(view.kit().rules().goal() == Goal.MOST ? "review.help.points" : "review.help"));
    }

    @Override
    protected void draw(Canvas body) {
        if (review().isEmpty()) {
            body.panel(say("review.title")).centred(HEIGHT / 2 - 1, say("review.thinking"), Ink.WARN);
            return;
        }
        Review review = review().get();
        List<Verdict> verdicts = review.verdicts();
        Canvas tableArea = body.rows(0, TABLE_ROWS);
        Canvas table = tableArea.panel(say(ReviewWording.legend(review.measure())));
        new ReviewTable(desk.look(), view, round.variant(), review).draw(table, selection);
        selection.showPlace(tableArea, verdicts.size(), table.height() - 1);
        Canvas detail = body.rows(TABLE_ROWS, DETAIL_ROWS);
        if (verdicts.isEmpty()) {
            detail.panel("").paragraph(0, say("review.no-moves"), Ink.DIM);
        } else {
            Verdict verdict = verdicts.get(selection.index());
            detail.panel(say("review.move", selection.index() + 1, verdict.move(), verdict.answer()))
                    .paragraph(
                            0,
                            desk.words().say(ReviewWording.figures(view.kit(), review, selection.index())),
                            Ink.TEXT);
        }
        body.from(0, TABLE_ROWS + DETAIL_ROWS)
                .panel(say("review.sum"), Ink.ACCENT, Ink.ACCENT)
                .paragraph(0, desk.words().say(ReviewWording.sum(review)), Ink.STRONG);
    }

    @Override
    protected void bind(Bindings keys) {
        List<Verdict> verdicts = review().map(Review::verdicts).orElse(List.of());
        if (!verdicts.isEmpty()) {
            keys.onValue(Shortcut.LIST, "key.move", rows -> selection.move(rows, verdicts.size()));
            keys.on(
                    Shortcut.CONFIRM,
                    "key.retry",
                    () -> lobby.play(lobby.session()
                            .retry(round, verdicts.get(selection.index()).index())));
        }
        keys.on(Shortcut.SHARE, "key.share", () -> lobby.share(round));
        keys.on(Shortcut.BACK, "key.back", desk::back);
    }
}
