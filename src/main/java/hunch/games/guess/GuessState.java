package hunch.games.guess;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.Result;
import hunch.base.SeededRandom;
import hunch.base.WholeNumber;
import hunch.core.Outcome;
import hunch.core.State;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * A Number Guessing round at one moment.
 *
 * @param hinted whether the best guess was asked for since the latest attempt
 */
public record GuessState(
        Difficulty difficulty, int secret, List<Attempt> attempts, List<NumberFact> facts, boolean hinted)
        implements State<GuessState> {
    public static final int LOWEST = 1;
    public static final int HIGHEST = 100;
    static final int MAX_FACTS = 3;

    public GuessState {
        attempts = List.copyOf(attempts);
        facts = List.copyOf(facts);
    }

    /** Returns the state after {@code guesses}, with no hints taken. */
    static GuessState after(Difficulty difficulty, int secret, int... guesses) {
        List<Attempt> attempts = IntStream.of(guesses)
                .mapToObj(guess -> new Attempt(guess, Answer.to(guess, secret)))
                .toList();
        return new GuessState(difficulty, secret, attempts, List.of(), false);
    }

    static int drawSecret(SeededRandom random) {
        return LOWEST + random.below(HIGHEST);
    }

    /** Parses {@code text} as a number from 1 to 100, or rejects it with the reason. */
    public static Result<Integer> number(String text) {
        OptionalInt number = WholeNumber.parse(text);
        if (number.isEmpty()) {
            return Result.reject("guess.refuse.no-number", text);
        }
        if (number.getAsInt() < LOWEST || number.getAsInt() > HIGHEST) {
            return Result.reject("guess.refuse.range", text);
        }
        return Result.accept(number.getAsInt());
    }

    /** Returns the numbers that fit all of {@code attempts}, in ascending order. */
    public static List<Integer> fitting(List<Attempt> attempts) {
        return IntStream.rangeClosed(LOWEST, HIGHEST)
                .filter(number -> attempts.stream().allMatch(attempt -> attempt.fits(number)))
                .boxed()
                .toList();
    }

    /** Returns the numbers that fit the answers so far, ignoring hints, in ascending order. */
    public List<Integer> openRange() {
        return fitting(attempts);
    }

    /** Returns the numbers that fit both the answers and the hinted facts, in ascending order. */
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

    /**
     * Returns the next fact to hint, if any. It is stronger than the last fact, rules out a number, and leaves at least
     * two.
     */
    Optional<NumberFact> nextFact() {
        if (facts.size() == MAX_FACTS) {
            return Optional.empty();
        }
        int strengthSoFar = facts.isEmpty() ? 0 : Lists.last(facts).strength();
        List<Integer> possible = possible();
        return NumberFact.about(secret).stream()
                .filter(fact -> fact.strength() > strengthSoFar)
                .filter(fact -> {
                    long left = possible.stream().filter(fact::fits).count();
                    return left >= 2 && left < possible.size();
                })
                .findFirst();
    }

    @Override
    public Difficulty variant() {
        return difficulty;
    }

    /** Plays a guess. {@code move} is the guessed number in digits. */
    @Override
    public Result<GuessState> play(String move) {
        return number(move).then(this::attempt);
    }

    private Result<GuessState> attempt(int guess) {
        if (attempts.stream().anyMatch(earlier -> earlier.guess() == guess)) {
            return Result.reject("guess.refuse.repeat", guess);
        }
        Attempt attempt = new Attempt(guess, Answer.to(guess, secret));
        return Result.accept(new GuessState(difficulty, secret, Lists.plus(attempts, attempt), facts, false));
    }

    @Override
    public Result<GuessState> askHint() {
        if (hinted) {
            return Result.reject("hint.no-more");
        }
        Optional<NumberFact> fact = nextFact();
        List<NumberFact> told = fact.map(next -> Lists.plus(facts, next)).orElse(facts);
        return Result.accept(new GuessState(difficulty, secret, attempts, told, fact.isEmpty()));
    }

    @Override
    public GuessState redraw(SeededRandom random) {
        List<Integer> possible = possible();
        return new GuessState(difficulty, possible.get(random.below(possible.size())), attempts, facts, hinted);
    }

    @Override
    public int score() {
        return attempts.size();
    }

    @Override
    public Optional<Outcome> outcome() {
        return solved() || chancesLeft() == 0 ? Optional.of(new Outcome(solved(), score())) : Optional.empty();
    }

    @Override
    public Message progress() {
        return Message.of("round.at-guess", attempts.size() + 1);
    }

    @Override
    public Message describe(String move) {
        return Message.verbatim(number(move).orElseThrow());
    }

    @Override
    public Message lastAnswer() {
        return Lists.last(attempts).answer().message();
    }

    @Override
    public Message result() {
        return solved() ? Message.of("guess.won", attempts.size()) : Message.of("guess.lost", secret);
    }
}
