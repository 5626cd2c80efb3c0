package hunch.plain.round;

import hunch.base.Message;
import hunch.base.Result;
import hunch.base.WholeNumber;
import hunch.core.Game;
import hunch.core.Round;
import hunch.core.State;
import hunch.plain.GamePrompts;
import hunch.plain.LineConsole;
import hunch.plain.Question;
import hunch.plain.friends.TableReport;
import hunch.plain.learn.DrillLoop;
import hunch.plain.review.ReviewReport;
import hunch.play.PlaySession;
import hunch.play.friends.Duels;
import hunch.review.Review;
import hunch.text.friends.ShareText;
import java.util.Optional;

/** The play-again prompt, at which a finished round can be reviewed, retried and shared. */
public final class AfterRoundPrompt<S extends State<S>> {
    private final LineConsole console;
    private final PlaySession session;
    private final GamePrompts<S> prompts;
    private final DrillLoop drills;
    private final Game<S> game;
    private final Round round;
    private Optional<Round> retry = Optional.empty();

    public AfterRoundPrompt(
            LineConsole console, PlaySession session, GamePrompts<S> prompts, DrillLoop drills, Round round) {
        this.console = console;
        this.session = session;
        this.prompts = prompts;
        this.drills = drills;
        this.game = prompts.game();
        this.round = round;
    }

    /** Asks whether to play again, and returns the next round or retry, or empty if the player declines. */
    public Optional<Round> askForNext() {
        Question question = Question.onOwnLine(Message.of("plain.again"))
                .with("review", rest -> review())
                .with(
                        "share",
                        rest -> new ShareText(session, session.settings().name(), console.lacksEmoji())
                                .of(round)
                                .forEach(console::say));
        if (Duels.coachTakesPart(game, round)) {
            question = question.with(
                    "coach",
                    rest -> new TableReport(
                                    console, session, session.duels().againstCoach(round, Duels.coachOn(game, round)))
                            .print());
        }
        if (game.coach().isPresent()) {
            question = question.with("retry", this::retry)
                    .with(
                            "try",
                            rest -> ReviewReport.of(console, session.reviews(), game, round)
                                    .tryAnother(rest, prompts.input()))
                    .with("train", rest -> drills.run());
        }
        while (retry.isEmpty()) {
            Optional<Boolean> again = console.askOnce(question, console::yesOrNo);
            if (again.isPresent()) {
                return again.filter(yes -> yes).map(yes -> session.rounds().again(round));
            }
        }
        return retry;
    }

    public void review() {
        ReviewReport.print(console, session.reviews(), prompts, round);
        session.reviews().of(round).review().ifPresent(review -> {
            if (!review.moves().isEmpty()) {
                console.say("plain.review.retry", review.costliest() + 1);
            }
            if (review.moves().stream().anyMatch(played -> !played.forced())) {
                console.say("plain.review.try.how");
            }
        });
    }

    private void retry(String moveNumber) {
        Review review = session.reviews().of(round).review().orElseThrow();
        if (review.moves().isEmpty()) {
            console.warn(Message.of("plain.refuse.retry"));
            return;
        }
        Result<Integer> chosen = WholeNumber.between(
                moveNumber.isEmpty() ? Integer.toString(review.costliest() + 1) : moveNumber,
                1,
                review.moves().size());
        retry = chosen.orTell(console::warn)
                .map(number -> session.rounds()
                        .retry(round, review.moves().get(number - 1).index()));
    }
}
