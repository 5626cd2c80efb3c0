package hunch.plain;

import hunch.core.GameKit;
import hunch.core.Message;
import hunch.core.Result;
import hunch.core.Round;
import hunch.core.WholeNumber;
import hunch.play.PlaySession;
import hunch.review.Review;
import hunch.text.RoundWording;
import java.util.Optional;

/** The play-again prompt, at which a finished round can be reviewed, retried and shared. */
final class AfterRoundPrompt<S> {
    private final Conversation talk;
    private final PlaySession session;
    private final Dialogue<S> dialogue;
    private final GameKit<S> kit;
    private final Round round;
    private Optional<Round> retry = Optional.empty();

    AfterRoundPrompt(Conversation talk, PlaySession session, Dialogue<S> dialogue, Round round) {
        this.talk = talk;
        this.session = session;
        this.dialogue = dialogue;
        this.kit = dialogue.kit();
        this.round = round;
    }

    /** The round to play next, if the player wants one. */
    Optional<Round> askForNext() {
        Question question = Question.onOwnLine(Message.of("plain.again"))
                .with("review", rest -> review())
                .with("share", rest -> share());
        if (kit.isCoached()) {
            question = question.with("retry", this::retry)
                    .with("try", rest -> new ReviewReport<>(talk, kit, round).tryAnother(rest, dialogue.input()))
                    .with("train", rest -> retry = new TrainingPrompt(talk, session.training()).costliestLike(round));
        }
        while (retry.isEmpty()) {
            Optional<Boolean> again = talk.askOnce(question, talk::yesOrNo);
            if (again.isPresent()) {
                return again.filter(yes -> yes).map(yes -> session.again(round));
            }
        }
        return retry;
    }

    void review() {
        if (!kit.isCoached()) {
            dialogue.solve(talk, round);
            return;
        }
        ReviewReport<S> report = new ReviewReport<>(talk, kit, round);
        report.print();
        Review review = report.review();
        if (!review.verdicts().isEmpty()) {
            talk.say("plain.review.retry", review.costliest() + 1);
        }
        if (review.verdicts().stream().anyMatch(verdict -> !verdict.forced())) {
            talk.say("plain.review.try.how");
        }
    }

    private void retry(String moveNumber) {
        Review review = Review.of(kit, round);
        if (review.verdicts().isEmpty()) {
            talk.warn(Message.of("plain.refuse.retry"));
            return;
        }
        Result<Integer> chosen = WholeNumber.between(
                moveNumber.isEmpty() ? Integer.toString(review.costliest() + 1) : moveNumber,
                1,
                review.verdicts().size());
        retry = chosen.orTell(talk::warn)
                .map(number ->
                        session.retry(round, review.verdicts().get(number - 1).index()));
    }

    private void share() {
        Optional<Review> review =
                Review.givesAccuracy(kit, round) ? Optional.of(Review.of(kit, round)) : Optional.empty();
        RoundWording.share(kit, round, session.codes().encode(round.deal()), review)
                .forEach(talk::say);
    }
}
