package hunch.games.guess;

import hunch.base.Message;
import java.util.ArrayList;
import java.util.List;

/** A fact about the secret number, given as a hint. */
public record NumberFact(Kind kind, int value) {
    /** The kinds of fact, from the weakest to the strongest. */
    enum Kind {
        PARITY,
        NOT_DIVISIBLE,
        DIVISIBLE,
        DIGIT_SUM,
        LAST_DIGIT
    }

    private static final List<Integer> DIVISORS = List.of(3, 4, 5, 7);

    /** Returns the facts that are true of {@code number}, in the order in which hints try them. */
    static List<NumberFact> about(int number) {
        List<NumberFact> facts = new ArrayList<>();
        facts.add(new NumberFact(Kind.PARITY, number % 2));
        for (Kind kind : List.of(Kind.DIVISIBLE, Kind.NOT_DIVISIBLE)) {
            DIVISORS.forEach(divisor -> facts.add(new NumberFact(kind, divisor)));
        }
        facts.add(new NumberFact(Kind.DIGIT_SUM, digitSum(number)));
        facts.add(new NumberFact(Kind.LAST_DIGIT, number % 10));
        return facts.stream().filter(fact -> fact.fits(number)).toList();
    }

    private static int digitSum(int number) {
        return number == 0 ? 0 : number % 10 + digitSum(number / 10);
    }

    boolean fits(int number) {
        return switch (kind) {
            case PARITY -> number % 2 == value;
            case DIVISIBLE -> number % value == 0;
            case NOT_DIVISIBLE -> number % value != 0;
            case DIGIT_SUM -> digitSum(number) == value;
            case LAST_DIGIT -> number % 10 == value;
        };
    }

    int strength() {
        return switch (kind) {
            case PARITY -> 1;
            case DIVISIBLE, NOT_DIVISIBLE -> 2;
            case DIGIT_SUM -> 3;
            case LAST_DIGIT -> 4;
        };
    }

    Message message() {
        return switch (kind) {
            case PARITY -> Message.of(value == 0 ? "guess.fact.even" : "guess.fact.odd");
            case DIVISIBLE -> Message.of("guess.fact.divisible", value);
            case NOT_DIVISIBLE -> Message.of("guess.fact.not-divisible", value);
            case DIGIT_SUM -> Message.of("guess.fact.digit-sum", value);
            case LAST_DIGIT -> Message.of("guess.fact.last-digit", value);
        };
    }
}
