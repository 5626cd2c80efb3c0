package hunch.games.mastermind.coach;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.coach.Split;
import hunch.games.mastermind.Code;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;

/** Explains a guess by how it divides the codes that fit. */
final class SplitWording {
    /**
     * The least ratio between two averages that is mentioned. It always shows when they are rounded to three figures.
     */
    private static final double NOTICEABLE = 1.02;

    private static final int FIGURES = 3;

    private SplitWording() {}

    static List<Message> compare(GuessPair pair) {
        if (pair.known().size() == 1) {
            return List.of();
        }
        // The last guess can only win or lose, so its split does not matter.
        Optional<Message> question = pair.situation().guessesLeft() == 1 ? Optional.empty() : difference(pair);
        boolean winMatters = question.isEmpty() || pair.known().size() <= Knowledge.MOST_LISTED;
        if (winMatters && pair.betterSplit().canWin() && !pair.split().canWin()) {
            return List.of(
                    Message.of("why.could-win", pair.better(), pair.known().size()));
        }
        List<Message> sentences = question.stream().toList();
        return pair.betterSplit().canWin()
                ? sentences
                : Lists.plus(sentences, Message.of("why.code.question", pair.better()));
    }

    /** Describes one way in which the better guess splits the codes better, trying the simplest comparisons first. */
    private static Optional<Message> difference(GuessPair pair) {
        Split own = pair.split();
        Split best = pair.betterSplit();
        int codes = own.secrets();
        if (own.teachesNothing()) {
            return Optional.of(Message.of("why.split.certain", codes, pair.better(), best.mostLeft()));
        }
        if (own.mostLeft() > best.mostLeft()) {
            return Optional.of(
                    best.mostLeft() == 1
                            ? Message.of("why.split.apart", pair.better(), own.mostLeft(), codes)
                            : Message.of("why.split.worst", own.mostLeft(), codes, pair.better(), best.mostLeft()));
        }
        if (own.groups().size() < best.groups().size()) {
            return Optional.of(Message.of(
                    "why.split.groups",
                    codes,
                    own.groups().size(),
                    pair.better(),
                    best.groups().size()));
        }
        if (own.averageLeft() > best.averageLeft() * NOTICEABLE) {
            return Optional.of(Message.of(
                    "why.split.average",
                    roughly(own.averageLeft()),
                    codes,
                    pair.better(),
                    roughly(best.averageLeft())));
        }
        return Optional.empty();
    }

    static List<Message> merits(Code guess, Split split, int guessesLeft) {
        if (split.secrets() == 1) {
            return List.of(Message.of("why.code.only", guess));
        }
        if (guessesLeft == 1) {
            return List.of(Message.of("why.last-chance", split.secrets()));
        }
        Message question = split.mostLeft() == 1
                ? Message.of("why.merit.apart")
                : Message.of("why.merit.groups", split.secrets(), split.groups().size(), split.mostLeft());
        return List.of(Message.of(split.canWin() ? "why.merit.possible" : "why.merit.question"), question);
    }

    static BigDecimal roughly(double average) {
        return new BigDecimal(average, new MathContext(FIGURES));
    }
}
