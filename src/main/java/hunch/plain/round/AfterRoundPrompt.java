package hunch.plain.round;

import hunch.plain.friends.TableReport;
import hunch.plain.Question;
import hunch.plain.learn.DrillLoop;
import hunch.plain.review.ReviewReport;
import hunch.plain.Conversation;
import hunch.plain.Dialogue;
import hunch.core.Game;
import hunch.base.Message;
import hunch.base.Result;
import hunch.core.Round;
import hunch.core.State;
import hunch.base.WholeNumber;
import hunch.play.friends.Duels;
import hunch.play.PlaySession;
import hunch.review.Review;
import hunch.text.round.RoundWording;
import java.util.Optional;

/** The play-again prompt, at which a finished round can be reviewed, retried and shared. */
public final class AfterRoundPrompt<S extends State<S>> {
    private final Conversation talk;
    private final PlaySession session;
    private final Dialogue<S> dialogue;
    private final DrillLoop drills;
    private final Game<S> game;
    private final Round round;
    private Optional<Round> retry = Optional.empty();

    public AfterRoundPrompt(Conversation talk, PlaySession session, Dialogue<S> dialogue, DrillLoop drills, Round round) {
        this.talk = talk;
        this.session = session;
        this.dialogue = dialogue;
        this.drills = drills;
        this.game = dialogue.game();
        this.round = round;
    }

    /** The round to play next, if the player wants one. */
    public Optional<Round> askForNext() {
        Question question = Question.onOwnLine(Message.of("plain.again"))
                .with("review", rest -> review())
                .with(
                        "share",
                        rest -> RoundWording.share(
                                        session,
                                        round,
                                        session.reviews().of(round).review())
                                .forEach(talk::say));
        if (Duels.coachTakesPart(game, round)) {
            question = question.with(
                    "coach",
                    rest -> new TableReport(
                                    talk, session, session.duels().againstCoach(round, Duels.coachOn(game, round)))
                            .print());
        }
        if (game.coach().isPresent()) {
            question = question.with("retry", this::retry)
                    .with(
                            "try",
                            rest -> ReviewReport.of(talk, session.reviews(), game, round)
                                    .tryAnother(rest, dialogue.input()))
                    .with("train", rest -> drills.run());
        }
        while (retry.isEmpty()) {
            Optional<Boolean> again = talk.askOnce(question, talk::yesOrNo);
            if (again.isPresent()) {
                return again.filter(yes -> yes).map(yes -> session.rounds().again(round));
            }
        }
        return retry;
    }

    public void review() {
        ReviewReport.print(talk, session.reviews(), dialogue, round);
        session.reviews().of(round).review().ifPresent(review -> {
            if (!review.verdicts().isEmpty()) {
                talk.say("plain.review.retry", review.costliest() + 1);
            }
            if (review.verdicts().stream().anyMatch(verdict -> !verdict.forced())) {
                talk.say("plain.review.try.how");
            }
        });
    }

    private void retry(String moveNumber) {
        Review review = session.reviews().of(round).review().orElseThrow();
        if (review.verdicts().isEmpty()) {
            talk.warn(Message.of("plain.refuse.retry"));
            return;
        }
        Result<Integer> chosen = WholeNumber.between(
                moveNumber.isEmpty() ? Integer.toString(review.costliest() + 1) : moveNumber,
                1,
                review.verdicts().size());
        retry = chosen.orTell(talk::warn)
                .map(number -> session.rounds()
                        .retry(round, review.verdicts().get(number - 1).index()));
    }
}
