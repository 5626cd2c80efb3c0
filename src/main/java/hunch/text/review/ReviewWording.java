package hunch.text.review;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.coach.Estimate;
import hunch.coach.Measure;
import hunch.core.Game;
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
import java.util.List;
import java.util.Locale;

/** Puts a review into sentences. */
public final class ReviewWording {
    private static final double FLAWLESS = 99.95;

    /** The highest chance that is shown for a win that is not proved, so that rounding never makes it 100%. */
    private static final double NEARLY_CERTAIN = 0.999;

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

    /** Says what a move cost beside the best one, and what its better move costs. A best move has nothing to say. */
    public static <S extends State<S>> List<Message> cost(MoveReport<S> report) {
        GradedMove graded = report.graded();
        if (graded.grade() == Grade.BEST) {
            return List.of();
        }
        Message best = Message.of(
                "review.choice.cost",
                report.state().describe(graded.best()),
                quantity(report.measure(), graded.cost()));
        return report.other().equals(graded.best())
                ? List.of(best)
                : List.of(
                        best,
                        Message.of(
                                "review.choice.other",
                                report.state().describe(report.other()),
                                quantity(report.measure(), report.otherCost())));
    }

    /**
     * Formats the expected result after a move, or its chance to win if that decides the grade. The move is the advised
     * one if {@code ofOther} is true, and otherwise the reported one.
     */
    public static Message prospect(MoveReport<?> report, boolean ofOther) {
        GradedMove graded = report.graded();
        if (graded.chances().isPresent()) {
            Chances chances = graded.chances().get();
            return Message.of("review.prospect.chance", chance(ofOther ? chances.best() : chances.played()));
        }
        double cost = ofOther ? report.otherCost() : graded.cost();
        return quantity(report.measure(), report.value() + (report.measure() == Measure.GUESSES ? cost : -cost));
    }

    /** Formats {@code accuracy} as a whole percentage, such as "93%". Only flawless play rounds to 100. */
    public static Message accuracy(double accuracy) {
        return Message.of("percent", accuracy < FLAWLESS ? Math.min(99, Math.round(accuracy)) : 100);
    }

    /** Leads from par to the result, as in "Par is 4.34. Your choices cost 0.81, luck cost 0.85: you took 6." */
    public static List<Message> sum(Review review) {
        Measure measure = review.measure();
        String goodLuck = measure == Measure.GUESSES ? "sum.luck-saved" : "sum.luck-added";
        String helped = measure == Measure.GUESSES ? "sum.help-saved" : "sum.help-added";
        BigDecimal luck = roundedLuck(review);
        BigDecimal help = rounded(measure, review.help());
        List<Message> parts = new ArrayList<>();
        parts.add(Message.of("sum.cost", amount(measure, review.cost())));
        parts.add(Message.of(luck.signum() > 0 ? goodLuck : "sum.luck-cost", written(measure, luck.abs())));
        if (help.signum() != 0) {
            parts.add(Message.of(helped, written(measure, help.abs())));
        }
        List<Message> sentences = List.of(
                Message.of(
                        measure == Measure.CHANCE ? "sum.par.chance" : "sum.par",
                        amount(measure, review.par().amount())),
                Message.of("sum", parts, ending(review)));
        return review.exact() ? sentences : Lists.plus(sentences, Message.of("sum.estimated"));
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

    /** Formats a chance to win, and marks it if it is an estimate. */
    public static Message chance(Estimate chance) {
        boolean certain = chance.exact() && chance.amount() == 1;
        Message percent = amount(Measure.CHANCE, certain ? 1 : Math.min(chance.amount(), NEARLY_CERTAIN));
        return chance.exact() ? percent : Message.of("roughly", percent);
    }
}
