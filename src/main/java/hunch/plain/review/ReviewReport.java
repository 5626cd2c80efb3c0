package hunch.plain.review;

import hunch.base.Message;
import hunch.base.Result;
import hunch.base.WholeNumber;
import hunch.coach.Split;
import hunch.core.Game;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.State;
import hunch.plain.GamePrompts;
import hunch.plain.LineConsole;
import hunch.plain.ProgressLine;
import hunch.play.review.Reviews;
import hunch.review.Grade;
import hunch.review.MoveReport;
import hunch.review.PlayedMove;
import hunch.review.Review;
import hunch.review.ReviewedRound;
import hunch.text.TypedInput;
import hunch.text.review.CardWording;
import hunch.text.review.ReviewWording;
import java.util.List;

/** Prints the review of one round. */
public final class ReviewReport<S extends State<S>> {
    private static final String INDENT = "   ";

    private final LineConsole console;
    private final Game<S> game;
    private final Replay<S> replay;
    private final Review review;

    private ReviewReport(LineConsole console, Game<S> game, Replay<S> replay, Review review) {
        this.console = console;
        this.game = game;
        this.replay = replay;
        this.review = review;
    }

    /** Reviews a finished round of a game that has a coach. */
    public static <S extends State<S>> ReviewReport<S> of(
            LineConsole console, Reviews reviews, Game<S> game, Round round) {
        ReviewedRound reviewed = ProgressLine.showing(console, progress -> reviews.of(round, progress));
        return new ReviewReport<>(
                console, game, game.replay(round), reviewed.review().orElseThrow());
    }

    public static <S extends State<S>> ReviewReport<S> ofRealBoard(
            LineConsole console, Game<S> game, Replay<S> replay) {
        Review review = ProgressLine.showing(console, progress -> Reviews.ofRealBoard(game, replay, progress));
        return new ReviewReport<>(console, game, replay, review);
    }

    /** Prints the review of a finished round or, in a game without a coach, its solution. */
    public static <S extends State<S>> void print(
            LineConsole console, Reviews reviews, GamePrompts<S> prompts, Round round) {
        Game<S> game = prompts.game();
        if (game.coach().isPresent()) {
            of(console, reviews, game, round).print();
        } else {
            Replay<S> replay = game.replay(round);
            prompts.open(console, replay.stateBefore(0), false);
            game.hints().solution(replay.state()).forEach(console::say);
        }
    }

    public void print() {
        console.say(ReviewWording.legend(review.measure()));
        for (int i = 0; i < review.moves().size(); i++) {
            PlayedMove played = review.moves().get(i);
            Message grade = CardWording.grade(played.graded());
            console.say(
                    "plain.review.move",
                    i + 1,
                    played.move(),
                    played.answer(),
                    played.exact() ? grade : Message.of("estimated", grade));
            if (played.forced()) {
                figures(ReviewWording.figures(game, review, i));
            } else {
                console.streams().flush();
                explain(MoveReport.of(game, replay, played), ReviewWording.figures(game, review, i));
            }
        }
        console.say(ReviewWording.sum(review));
        review.accuracy().ifPresent(accuracy -> console.say("review.accuracy", ReviewWording.accuracy(accuracy)));
    }

    /** Reads a move number and an alternative move from {@code typed}, and prints the alternative's grade. */
    public void tryAnother(String typed, TypedInput<S> input) {
        String[] parts = typed.split("\\s+", 2);
        if (parts.length < 2 || review.moves().isEmpty()) {
            console.warn(Message.of(review.moves().isEmpty() ? "review.no-moves" : "plain.review.try.how"));
            return;
        }
        Result<MoveReport<S>> tried = WholeNumber.between(
                        parts[0], 1, review.moves().size())
                .map(number -> review.moves().get(number - 1))
                .then(played -> played.forced()
                        ? Result.reject("why.forced")
                        : input.move(console.words(), replay.stateBefore(played.index()), parts[1])
                                .then(move -> MoveReport.instead(game, replay, played, move)));
        tried.orTell(console::warn).ifPresent(report -> {
            console.say(
                    "labelled", report.state().describe(report.graded().move()), CardWording.grade(report.graded()));
            explain(report, List.of());
        });
    }

    /** Prints a move's card, and under it the figures. {@code outcome} has those that depend on the move's answer. */
    private void explain(MoveReport<S> report, List<Message> outcome) {
        CardWording.lines(report).forEach(line -> indented(List.of(line)));
        boolean best = report.graded().grade() == Grade.BEST;
        figures(outcome);
        figures(ReviewWording.cost(report));
        describe(report, report.graded().move(), report.split(), false);
        if (!best) {
            describe(report, report.other(), report.otherSplit(), true);
            report.options()
                    .forEach(option -> figures(
                            List.of(Message.of("review.option", option.worth(), option.label(), option.hope()))));
            figures(report.known());
            report.card().evidence().proof().forEach(step -> figures(List.of(step)));
        }
    }

    private void figures(List<Message> sentences) {
        if (!sentences.isEmpty()) {
            console.streams().print(INDENT);
            indented(sentences);
        }
    }

    private void describe(MoveReport<S> report, String move, Split split, boolean isOther) {
        if (split.secrets() > 1) {
            figures(List.of(Message.of(
                    "review.split",
                    report.state().describe(move),
                    split.sizes(),
                    ReviewWording.prospect(report, isOther))));
        }
    }

    private void indented(List<Message> sentences) {
        if (!sentences.isEmpty()) {
            console.streams().print(INDENT);
            console.say(sentences);
        }
    }
}
