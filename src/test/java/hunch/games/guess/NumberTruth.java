package hunch.games.guess;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.review.Truth;
import java.util.List;
import java.util.stream.IntStream;

/** The facts of a position in Number Guessing, read from a plain list of the numbers that fit. */
public final class NumberTruth implements Truth {
    private static final List<String> ALL =
            IntStream.rangeClosed(1, 100).mapToObj(Integer::toString).toList();

    private final GuessState state;
    private final List<Integer> possible;

    public NumberTruth(GuessState state) {
        this.state = state;
        this.possible = IntStream.rangeClosed(1, 100)
                .filter(number -> fitsAnswers(number) && fitsHints(number))
                .boxed()
                .toList();
    }

    private boolean fitsAnswers(int number) {
        return state.attempts().stream().allMatch(attempt -> attempt.fits(number));
    }

    private boolean fitsHints(int number) {
        return state.facts().stream().allMatch(fact -> fact.fits(number));
    }

    @Override
    public List<String> moves() {
        return ALL;
    }

    public List<String> inRange() {
        return ALL.stream().filter(move -> fitsAnswers(Integer.parseInt(move))).toList();
    }

    @Override
    public int changes(String move, String other) {
        return Math.abs(Integer.parseInt(move) - Integer.parseInt(other));
    }

    @Override
    public boolean followsMethod(String move) {
        int guess = Integer.parseInt(move);
        return guess == possible.get(possible.size() / 2) || guess == possible.get((possible.size() - 1) / 2);
    }

    @Override
    public boolean breaks(String habit, String move) {
        return switch (habit) {
            case "out-of-range" -> !fitsAnswers(Integer.parseInt(move));
            case "ignored-hint" -> !fitsHints(Integer.parseInt(move));
            case "off-middle" -> !followsMethod(move);
            default -> throw new IllegalArgumentException(habit);
        };
    }

    @Override
    public boolean holds(Message sentence, String move, String better) {
        List<Object> said = sentence.details();
        int guess = Integer.parseInt(move);
        int middle = possible.get(possible.size() / 2);
        return switch (sentence.key()) {
            case "why.known.numbers" -> said.equals(List.of(possible));
            case "why.known.range" -> possible.get(0) >= (int) said.get(0) && Lists.last(possible) <= (int) said.get(1);
            case "why.number.only" -> possible.equals(List.of(guess));
            case "why.number.as-good" -> !followsMethod(move) && wins(guess) == wins(middle);
            case "why.number.leaves" -> said.equals(List.of(worst(guess), possible.size()));
            case "why.number.middle" ->
                followsMethod(better)
                        && worst(guess) > worst(middle)
                        && said.equals(List.of(worst(guess), worst(middle)));
            case "why.number.known.less" -> answered(said, Answer.LESS) && guess >= (int) said.get(1);
            case "why.number.known.greater" -> answered(said, Answer.GREATER) && guess <= (int) said.get(1);
            case "why.number.fact" ->
                state.facts().stream().anyMatch(fact -> !fact.fits(guess) && said.equals(List.of(fact.message())));
            case "why.last-chance" ->
                state.chancesLeft() == 1 && possible.contains(guess) && said.equals(List.of(possible.size()));
            default -> state.facts().stream().map(NumberFact::message).anyMatch(sentence::equals);
        };
    }

    private boolean answered(List<Object> said, Answer answer) {
        return state.attempts().get((int) said.get(0) - 1).equals(new Attempt((int) said.get(1), answer));
    }

    private int count(int guess, Answer answer) {
        return (int) possible.stream().filter(new Attempt(guess, answer)::fits).count();
    }

    private int worst(int guess) {
        return Math.max(count(guess, Answer.LESS), count(guess, Answer.GREATER));
    }

    /** Counts the secrets that are found in time when halving follows {@code guess}. */
    private int wins(int guess) {
        int oneSide = (1 << (state.chancesLeft() - 1)) - 1;
        return count(guess, Answer.RIGHT)
                + Math.min(oneSide, count(guess, Answer.LESS))
                + Math.min(oneSide, count(guess, Answer.GREATER));
    }
}
