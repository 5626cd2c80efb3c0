package hunch.text.review;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.coach.Measure;
import hunch.core.Game;
import hunch.core.Replay;
import hunch.core.State;
import hunch.review.Chances;
import hunch.review.Grade;
import hunch.review.GradedMove;
import hunch.review.MoveReport;
import hunch.review.PlayedMove;
import hunch.review.Review;
import hunch.text.Numerals;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Puts a review into sentences. */
public final class ReviewWording {
    private static final double FLAWLESS = 99.95;

    /** Luck below this share of par is called ordinary. */
    private static final double NOTICEABLE_LUCK = 0.08;

    private ReviewWording() {}

    /** Rounds {@code amount} for display. A chance is converted to percent. */
    private static BigDecimal rounded(Measure measure, double amount) {
        return measure == Measure.CHANCE ? Numerals.rounded(100 * amount, 1) : Numerals.rounded(amount, 2);
    }

    private static Message written(Measure measure, BigDecimal amount) {
        return Message.of(measure == Measure.CHANCE ? "percent" : "verbatim", amount);
    }

    /** Formats {@code amount} as a number such as "0.81", or as "6.0%" if it is a chance. */
    public static Message amount(Measure measure, double amount) {
        return written(measure, rounded(measure, amount));
    }

    /** Formats {@code luck} with its sign, such as "+0.81". Good luck is positive in every game. */
    public static Message luck(Measure measure, double luck) {
        return signed(measure, rounded(measure, luck));
    }

    /** Formats the luck of a whole round, rounded so that par, cost, luck and help add up to the result as shown. */
    public static Message luck(Review review) {
        return signed(review.measure(), roundedLuck(review));
    }

    private static Message signed(Measure measure, BigDecimal rounded) {
        return rounded.signum() > 0 ? Message.of("plus", written(measure, rounded)) : written(measure, rounded);
    }

    /** Formats {@code amount} with its unit for use in a sentence, such as "0.81 guesses". */
    public static Message quantity(Measure measure, double amount) {
        return Message.of("unit." + key(measure), amount(measure, amount));
    }

    private static String key(Measure measure) {
        return measure.name().toLowerCase(Locale.ROOT);
    }

    /** Returns sentences on the move at index {@code place} of the review: what it left, what it cost, and its luck. */
    public static List<Message> figures(Game<?> game, Review review, int place) {
        Measure measure = review.measure();
        PlayedMove played = review.moves().get(place);
        List<Message> sentences = new ArrayList<>();
        sentences.add(
                measure.hasSecret()
                        ? Message.of(game.id() + ".review.open", (long) played.before(), (long) played.after())
                        : Message.of(game.id() + ".review.open", played.before(), played.after()));
        if (measure.hasSecret() && place > 0 && review.moves().get(place - 1).after() > played.before()) {
            sentences.add(Message.of(
                    "review.narrowed", (long) review.moves().get(place - 1).after()));
        }
        sentences.addAll(cost(measure, played.bestMove(), played.graded()));
        boolean won = measure.hasSecret()
                && review.outcome().won()
                && place == review.moves().size() - 1;
        if (won && played.grade() != Grade.BEST) {
            sentences.add(Message.of("review.choice.won"));
        }
        sentences.add(luckOf(measure, played));
        return sentences;
    }

    /** Returns the sentence on a move's luck. If a poor move was lucky, it says that the move was still poor. */
    public static Message luckOf(Measure measure, PlayedMove played) {
        int sign = rounded(measure, played.luck()).signum();
        if (sign == 0) {
            return Message.of("review.luck.none");
        }
        String lucky = played.grade().isFault() ? "review.luck.despite" : "review.luck.good";
        return Message.of(sign > 0 ? lucky : "review.luck.bad", quantity(measure, Math.abs(played.luck())));
    }

    /** Returns the sentence that says what the move cost against the best move; none if it was graded best. */
    public static <S extends State<S>> List<Message> cost(MoveReport<S> report) {
        return cost(report.measure(), report.state().describe(report.graded().best()), report.graded());
    }

    private static List<Message> cost(Measure measure, Message best, GradedMove graded) {
        return graded.grade() == Grade.BEST
                ? List.of()
                : List.of(Message.of("review.choice.cost", best, quantity(measure, graded.cost())));
    }

    /**
     * Formats the expected result after a move, or its chance to win if that decides the grade. The move is the advised
     * one if {@code ofAdvised} is true, and otherwise the reported one.
     */
    public static Message prospect(MoveReport<?> report, boolean ofAdvised) {
        GradedMove graded = report.graded();
        if (graded.chances().isPresent()) {
            Chances chances = graded.chances().get();
            return Message.of(
                    "review.prospect.chance",
                    amount(Measure.CHANCE, (ofAdvised ? chances.best() : chances.played()).amount()));
        }
        double cost = ofAdvised ? report.advised().cost() : graded.cost();
        return quantity(report.measure(), report.value() + (report.measure() == Measure.GUESSES ? cost : -cost));
    }

    /** Returns the name of the move's grade, or a dash if the move was forced. */
    public static Message grade(GradedMove graded) {
        return graded.forced() ? Message.verbatim("-") : graded.grade().message();
    }

    /** Formats {@code accuracy} as a whole percentage, such as "93%". Only flawless play rounds to 100. */
    public static Message accuracy(double accuracy) {
        return Message.of("percent", accuracy < FLAWLESS ? Math.min(99, Math.round(accuracy)) : 100);
    }

    /** Formats a round's accuracy and luck, such as "Accuracy 93%, luck +0.85." Returns empty without an accuracy. */
    public static Optional<Message> skillAndLuck(Review review) {
        return review.accuracy().stream()
                .mapToObj(accuracy -> Message.of("review.skill-and-luck", accuracy(accuracy), luck(review)))
                .findFirst();
    }

    /**
     * Returns the sentences that lead from par to the result, such as "Par is 4.34. Your choices cost 0.81, luck cost
     * 0.85: you took 6."
     */
    public static List<Message> sum(Review review) {
        Measure measure = review.measure();
        List<Term> terms = terms(review);
        List<Message> parts = terms.subList(1, terms.size() - 1).stream()
                .map(term -> Message.of("sum." + term.name(), term.amount()))
                .toList();
        List<Message> sentences = List.of(
                Message.of(
                        measure == Measure.CHANCE ? "sum.par.chance" : "sum.par",
                        terms.get(0).amount()),
                Message.of("sum", parts, ending(review)));
        return review.exact() ? sentences : Lists.plus(sentences, Message.of("sum.estimated"));
    }

    /**
     * One term of the sum that leads from par to the result. Its name says which way it counts, so its amount is never
     * negative.
     *
     * @param from the running total before this term; {@code to} is the total after it
     */
    public record Term(String name, Message amount, double from, double to) {
        public Message label() {
            return Message.of("sum.label." + name);
        }
    }

    /** Returns the terms of the sum in order: par, the cost of the moves, the luck, any help from hints, the result. */
    public static List<Term> terms(Review review) {
        Measure measure = review.measure();
        boolean fewer = measure == Measure.GUESSES;
        BigDecimal par = rounded(measure, review.par().amount());
        BigDecimal cost = rounded(measure, review.cost());
        BigDecimal help = rounded(measure, review.help());
        BigDecimal result = rounded(measure, review.result());
        BigDecimal luck = roundedLuck(review);
        List<Term> terms = new ArrayList<>(List.of(new Term(
                measure == Measure.CHANCE ? "par-chance" : "par", written(measure, par), 0, par.doubleValue())));
        addTerm(terms, measure, "cost", cost.negate());
        addTerm(terms, measure, luck.signum() > 0 ? (fewer ? "luck-saved" : "luck-added") : "luck-cost", luck);
        if (help.signum() != 0) {
            addTerm(terms, measure, fewer ? "help-saved" : "help-added", help);
        }
        String ending = (review.outcome().won() ? "won-" : "lost-") + key(measure);
        return Lists.plus(
                terms, new Term(ending, written(measure, result.stripTrailingZeros()), 0, result.doubleValue()));
    }

    /** Returns the luck of a whole round. It absorbs the rounding error, so that the figures shown add up. */
    private static BigDecimal roundedLuck(Review review) {
        Measure measure = review.measure();
        BigDecimal abovePar = rounded(measure, review.result())
                .subtract(rounded(measure, review.par().amount()));
        return (measure == Measure.GUESSES ? abovePar.negate() : abovePar)
                .add(rounded(measure, review.cost()))
                .subtract(rounded(measure, review.help()));
    }

    private static void addTerm(List<Term> terms, Measure measure, String name, BigDecimal gain) {
        double from = Lists.last(terms).to();
        terms.add(new Term(
                name,
                written(measure, gain.abs()),
                from,
                from + (measure == Measure.GUESSES ? gain.negate() : gain).doubleValue()));
    }

    /** Names the worst move, such as "a mistake at guess 2", or returns empty if no move was worse than good. */
    public static Optional<Message> worstMove(Review review, Replay<?> replay) {
        return review.moves().stream()
                .skip(review.costliest())
                .findFirst()
                .filter(played -> played.grade().isFault())
                .map(played -> Message.of(
                        "sum.worst." + played.grade().name().toLowerCase(Locale.ROOT),
                        replay.stateBefore(played.index()).progress()));
    }

    /** Sums up a round that has an accuracy in one sentence, such as "Accuracy 93%: good play, and good luck." */
    public static Optional<Message> verdict(Review review) {
        Grade worst = review.moves().stream()
                .map(PlayedMove::grade)
                .max(Comparator.naturalOrder())
                .orElse(Grade.BEST);
        String play = worst.compareTo(Grade.INACCURACY) > 0 ? "poor" : worst.isFault() ? "fair" : "good";
        boolean even = Math.abs(review.luck()) < NOTICEABLE_LUCK * review.par().amount();
        Message luck = Message.of("sum.verdict.luck." + (even ? "even" : review.luck() > 0 ? "good" : "bad"));
        return review.accuracy().stream()
                .mapToObj(accuracy ->
                        Message.of("sum.verdict", accuracy(accuracy), Message.of("sum.verdict.play." + play), luck))
                .findFirst();
    }

    /** Returns the name of the unit of {@code measure}. It is blank for a chance, which has its percent sign. */
    public static Message unit(Measure measure) {
        return measure == Measure.CHANCE ? Message.verbatim("") : Message.of("sum.unit." + key(measure));
    }

    private static Message ending(Review review) {
        Measure measure = review.measure();
        int score = review.outcome().score();
        if (review.outcome().won()) {
            return Message.of("sum.won." + key(measure), score);
        }
        if (measure != Measure.CHANCE) {
            return Message.of("sum.short." + key(measure), score, review.result() - score);
        }
        return review.result() == 0
                ? Message.of("sum.lost")
                : Message.of("sum.short.chance", amount(measure, review.result()));
    }

    /** Returns the legend that explains par, cost and luck in {@code measure}. */
    public static Message legend(Measure measure) {
        return Message.of("review.legend." + key(measure));
    }
}
