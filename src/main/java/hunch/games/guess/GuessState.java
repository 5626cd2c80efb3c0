package hunch.games.guess;

import hunch.core.Lists;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A Number Guessing round at one moment.
 *
 * @param advised whether the best guess was asked for since the latest attempt
 */
public record GuessState(Difficulty difficulty, int secret, List<Attempt> attempts, List<Fact> facts, boolean advised) {
    public static final int LOWEST = 1;
    public static final int HIGHEST = 100;
    static final int MAX_FACTS = 3;

    public GuessState {
        attempts = List.copyOf(attempts);
        facts = List.copyOf(facts);
    }

    /** The numbers that fit all these answers, ascending. */
    public static List<Integer> fitting(List<Attempt> attempts) {
        return IntStream.rangeClosed(LOWEST, HIGHEST)
                .filter(number -> attempts.stream().allMatch(attempt -> attempt.fits(number)))
                .boxed()
                .toList();
    }

    /** The numbers that the answers alone leave open, ascending. */
    public List<Integer> openRange() {
        return fitting(attempts);
    }

    /** The numbers that fit the answers and the facts, ascending. */
    public List<Integer> possible() {
        return openRange().stream()
                .filter(number -> facts.stream().allMatch(fact -> fact.fits(number)))
                .toList();
    }

    public int chancesLeft() {
        return difficulty.chances() - attempts.size();
    }

    public boolean solved() {
        return !attempts.isEmpty() && Lists.last(attempts).answer() == Answer.RIGHT;
    }

    /** The next stronger fact that rules out a number and does not give the secret away. */
    public Optional<Fact> nextFact() {
        if (facts.size() == MAX_FACTS) {
            return Optional.empty();
        }
        int strengthSoFar = facts.isEmpty() ? 0 : Lists.last(facts).strength();
        List<Integer> possible = possible();
        return Fact.about(secret).stream()
                .filter(fact -> fact.strength() > strengthSoFar)
                .filter(fact -> {
                    long left = possible.stream().filter(fact::fits).count();
                    return left >= 2 && left < possible.size();
                })
                .findFirst();
    }
}
