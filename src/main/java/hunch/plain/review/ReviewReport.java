package hunch.plain.review;

import hunch.plain.ProgressLine;
import hunch.plain.Conversation;
import hunch.plain.Dialogue;
import hunch.core.Game;
import hunch.base.Message;
import hunch.core.Replay;
import hunch.base.Result;
import hunch.core.Round;
import hunch.coach.Split;
import hunch.core.State;
import hunch.base.WholeNumber;
import hunch.play.review.Reviews;
import hunch.review.Grade;
import hunch.review.Judgement;
import hunch.review.MoveReport;
import hunch.review.Review;
import hunch.review.ReviewedRound;
import hunch.review.Verdict;
import hunch.text.review.ReviewWording;
import hunch.text.TypedInput;
import java.util.List;

/** The review of one round as lines of text. */
public final class ReviewReport<S extends State<S>> {
    private static final String INDENT = "   ";

    private final Conversation talk;
    private final Game<S> game;
    private final Replay<S> replay;
    private final Review review;

    private ReviewReport(Conversation talk, Game<S> game, Replay<S> replay, Review review) {
        this.talk = talk;
        this.game = game;
        this.replay = replay;
        this.review = review;
    }

    /** Reviews a finished round of a game that has a coach. */
    public static <S extends State<S>> ReviewReport<S> of(
            Conversation talk, Reviews reviews, Game<S> game, Round round) {
        ReviewedRound reviewed = ProgressLine.showing(talk, progress -> reviews.of(round, progress));
        return new ReviewReport<>(
                talk, game, game.replay(round), reviewed.review().orElseThrow());
    }

    public static <S extends State<S>> ReviewReport<S> ofRealBoard(Conversation talk, Game<S> game, Replay<S> replay) {
        Review review = ProgressLine.showing(talk, progress -> Reviews.ofRealBoard(game, replay, progress));
        return new ReviewReport<>(talk, game, replay, review);
    }

    /** Prints the review of a finished round or, in a game without a coach, its solution. */
    public static <S extends State<S>> void print(
            Conversation talk, Reviews reviews, Dialogue<S> dialogue, Round round) {
        Game<S> game = dialogue.game();
        if (game.coach().isPresent()) {
            of(talk, reviews, game, round).print();
        } else {
            Replay<S> replay = game.replay(round);
            dialogue.open(talk, replay.stateBefore(0), false);
            game.hints().solution(replay.state()).forEach(talk::say);
        }
    }

    public void print() {
        talk.say(ReviewWording.legend(review.measure()));
        for (int i = 0; i < review.verdicts().size(); i++) {
            Verdict verdict = review.verdicts().get(i);
            Message grade = ReviewWording.grade(verdict.choice());
            talk.say(
                    "plain.review.move",
                    i + 1,
                    verdict.move(),
                    verdict.answer(),
                    verdict.exact() ? grade : Message.of("estimated", grade));
            indented(ReviewWording.figures(game, review, i));
            if (!verdict.forced()) {
                talk.streams().flush();
                explain(MoveReport.of(game, replay, verdict));
            }
        }
        talk.say(ReviewWording.sum(review));
        review.accuracy().ifPresent(accuracy -> talk.say("review.accuracy", ReviewWording.accuracy(accuracy)));
    }

    /** Reads a move's number and another move, and says what that one would have been worth. */
    public void tryAnother(String typed, TypedInput<S> input) {
        String[] parts = typed.split("\\s+", 2);
        if (parts.length < 2 || review.verdicts().isEmpty()) {
            talk.warn(Message.of(review.verdicts().isEmpty() ? "review.no-moves" : "plain.review.try.how"));
            return;
        }
        Result<MoveReport<S>> tried = WholeNumber.between(
                        parts[0], 1, review.verdicts().size())
                .map(number -> review.verdicts().get(number - 1))
                .then(verdict -> verdict.forced()
                        ? Result.reject("why.forced")
                        : input.move(talk.words(), replay.stateBefore(verdict.index()), parts[1])
                                .then(move -> MoveReport.instead(game, replay, verdict, move)));
        tried.orTell(talk::warn).ifPresent(report -> {
            talk.say("labelled", report.state().describe(report.choice().move()), ReviewWording.grade(report.choice()));
            indented(ReviewWording.cost(report));
            explain(report);
        });
    }

    private void explain(MoveReport<S> report) {
        Judgement choice = report.choice();
        boolean best = choice.grade() == Grade.BEST;
        if (!best) {
            indented(report.known());
        }
        report.why().sentences().forEach(sentence -> indented(List.of(sentence)));
        describe(report, choice.move(), report.split(), false);
        if (!best) {
            describe(report, report.rival().move(), report.rivalSplit(), true);
            report.options()
                    .forEach(option -> indented(
                            List.of(Message.of("review.option", option.worth(), option.label(), option.hope()))));
        }
        choice.habit().ifPresent(habit -> indented(List.of(Message.of("review.advice", habit.advice()))));
    }

    private void describe(MoveReport<S> report, String move, Split split, boolean isRival) {
        if (split.secrets() > 1) {
            indented(List.of(Message.of(
                    "review.split",
                    report.state().describe(move),
                    split.sizes(),
                    ReviewWording.prospect(report, isRival))));
        }
    }

    private void indented(List<Message> sentences) {
        if (!sentences.isEmpty()) {
            talk.streams().print(INDENT);
            talk.say(sentences);
        }
    }
}
