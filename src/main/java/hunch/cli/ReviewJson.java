package hunch.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hunch.coach.Habit;
import hunch.coach.Measure;
import hunch.core.Game;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.State;
import hunch.core.Variant;
import hunch.plain.LineConsole;
import hunch.plain.ProgressLine;
import hunch.play.review.Reviews;
import hunch.review.GradedMove;
import hunch.review.MoveReport;
import hunch.review.PlayedMove;
import hunch.review.Review;
import hunch.text.Translator;
import hunch.text.review.CardWording;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * The JSON of a review. Its figures are not rounded, and only the reasons depend on the language.
 *
 * @param id null for a game at a real board, and for a result code
 * @param figures null in a game without a coach, which has a solution instead
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
@JsonPropertyOrder({"id", "game", "variant", "figures"})
public record ReviewJson(
        @Nullable String id,
        String game,
        String variant,
        @JsonUnwrapped @Nullable Figures figures,
        @JsonInclude @Nullable Double accuracy,
        List<Move> moves,
        @Nullable List<String> solution) {
    record Figures(
            String measure,
            double par,
            double cost,
            double luck,
            double help,
            int used,
            @Nullable Double needed,
            double result,
            boolean exact) {}

    record Move(
            String move,
            String best,
            @Nullable String better,
            double cost,
            double luck,
            String grade,
            String why,
            @Nullable String habit,
            boolean exact,
            @JsonUnwrapped @Nullable Groups split,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Option> options) {}

    record Groups(long before, long after, List<Integer> groups, List<Integer> bestGroups) {}

    record Option(String move, double worth, String hope) {}

    /** Reviews a game that was played at a real board, and returns the review's JSON record. */
    public static <S extends State<S>> ReviewJson of(LineConsole console, Game<S> game, Replay<S> replay) {
        Review review = ProgressLine.showing(console, progress -> Reviews.ofRealBoard(game, replay, progress));
        return of(null, console.words(), game, replay, review);
    }

    static <S extends State<S>> ReviewJson ofStored(Invocation invocation, Game<S> game, Round round) {
        Translator words = invocation.console().words();
        String id = round.isOwn() ? round.id() : null;
        if (game.coach().isEmpty()) {
            List<String> solution = game.hints().solution(game.replay(round).state()).stream()
                    .map(words::say)
                    .toList();
            return new ReviewJson(id, game.id(), round.variant().id(), null, null, List.of(), solution);
        }
        Review review = ProgressLine.showing(
                invocation.console(),
                progress -> invocation
                        .session()
                        .reviews()
                        .of(round, progress)
                        .review()
                        .orElseThrow());
        return of(id, words, game, game.replay(round), review);
    }

    private static <S extends State<S>> ReviewJson of(
            @Nullable String id, Translator words, Game<S> game, Replay<S> replay, Review review) {
        Variant<?> variant = replay.state().variant();
        int used = review.outcome().score();
        Figures figures = new Figures(
                lowerCase(review.measure()),
                review.par().amount(),
                review.cost(),
                review.luck(),
                review.help(),
                used,
                review.measure() == Measure.CHANCE ? null : review.result() - used,
                review.result(),
                review.exact());
        List<Move> moves = review.moves().stream()
                .map(played -> move(words, played, MoveReport.of(game, replay, played)))
                .toList();
        return new ReviewJson(id, variant.gameId(), variant.id(), figures, orNull(review.accuracy()), moves, null);
    }

    private static <S extends State<S>> Move move(Translator words, PlayedMove played, MoveReport<S> report) {
        GradedMove graded = played.graded();
        Groups groups = report.split().groups().isEmpty()
                ? null
                : new Groups(
                        (long) played.before(),
                        (long) played.after(),
                        report.split().sizes(),
                        report.bestSplit().sizes());
        List<Option> options = report.options().stream()
                .map(option -> new Option(option.move(), option.worth(), words.say(option.hope())))
                .toList();
        return new Move(
                graded.move(),
                graded.best(),
                graded.better().orElse(null),
                graded.cost(),
                played.luck(),
                lowerCase(graded.grade()),
                words.say(CardWording.lines(report)),
                graded.habit().map(Habit::id).orElse(null),
                played.exact(),
                groups,
                options);
    }

    static @Nullable Double orNull(OptionalDouble number) {
        return number.isPresent() ? Double.valueOf(number.getAsDouble()) : null;
    }

    static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
