package hunch.games.mastermind.solver;

import hunch.base.SeededRandom;
import hunch.coach.Estimate;
import hunch.games.mastermind.Code;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** Estimates the value of a position by looking one guess ahead and valuing each part with a {@link Forecast}. */
final class EstimatedAnalysis {
    /** The fixed-point value of one guess or one code. Estimates are summed as integers, so order cannot matter. */
    private static final long UNIT = 1 << 12;

    /** The number of low bits of a cost that hold the total of guesses: enough for a million codes at 16 each. */
    private static final int GUESS_BITS = 36;

    private final Position position;
    private final int guessesLeft;
    private final Batch[] codes;
    private final Forecast forecast;

    /** A cache of the estimated total of guesses for a part, indexed by its size; 0 means not yet computed. */
    private final long[] guessesBySize;

    private final long[] foundBySize;

    /**
     * The lowest total of further guesses among the guesses tried, even if that guess risks a loss. A position's value
     * ignores the limit on guesses.
     */
    private long fewestGuesses = Long.MAX_VALUE;

    EstimatedAnalysis(Position position, int guessesLeft) {
        this.position = position;
        this.guessesLeft = guessesLeft;
        this.codes = Batch.of(position.codes());
        this.forecast = new Forecast(position.board());
        this.guessesBySize = new long[position.size() + 1];
        this.foundBySize = new long[position.size() + 1];
    }

    Appraisal appraise() {
        Prospect best = prospectOf(Packed.toCode(bestGuess().guess()));
        return new Appraisal(new Estimate(perCode(fewestGuesses), false), best);
    }

    Optional<Code> cheapest(int[] guesses) {
        return guesses.length == 0
                ? Optional.empty()
                : Optional.of(Packed.toCode(bestOf(guesses, this::totalGuesses).guess()));
    }

    private RatedGuess bestGuess() {
        int affordable = Limits.estimateSteps(position.board()) / (codes.length + 1);
        int[] distinct = position.symmetry().distinctGuesses();
        if (distinct.length <= affordable) {
            return bestOf(distinct, this::missesThenGuesses);
        }
        // Give a third of the sample to the possible codes: good guesses are commonest among them, and the last guess
        // has to be one.
        int[] possible = sample(position.codes(), affordable / 3);
        return bestOf(possible, this::missesThenGuesses)
                .orBetter(bestOf(sample(distinct, affordable - possible.length), this::missesThenGuesses));
    }

    /** Returns the best of {@code guesses}, where {@code cost} rates a guess by the sizes of its parts. */
    private RatedGuess bestOf(int[] guesses, ToLongFunction<int[]> cost) {
        BatchScorer scorer = new BatchScorer(position.board().pegs());
        int[] sizes = new int[Answers.count(position.board().pegs())];
        RatedGuess best = RatedGuess.NONE;
        for (int guess : guesses) {
            Cancellation.check();
            scorer.measureParts(codes, guess, sizes);
            best = best.orBetter(guess, sizes[sizes.length - 1] > 0, cost.applyAsLong(sizes));
        }
        return best;
    }

    /**
     * Returns up to {@code wanted} codes, one picked with a fixed seed from each of that many equal stretches of
     * {@code codes}. Picking at regular intervals would line up with the list's own pattern and bias the sample.
     */
    private static int[] sample(int[] codes, int wanted) {
        SeededRandom fixed = new SeededRandom(0);
        int[] sample = new int[Math.min(wanted, codes.length)];
        for (int i = 0; i < sample.length; i++) {
            int from = (int) ((long) i * codes.length / sample.length);
            int to = (int) ((i + 1L) * codes.length / sample.length);
            sample[i] = codes[from + fixed.below(to - from)];
        }
        return sample;
    }

    Prospect prospectOf(Code guess) {
        int pegs = position.board().pegs();
        int[] sizes = new int[Answers.count(pegs)];
        new BatchScorer(pegs).measureParts(codes, Packed.of(guess), sizes);
        return new Prospect(
                guess,
                new Estimate(perCode(totalGuesses(sizes)), false),
                new Estimate(perCode(totalFound(sizes)), needsNoForecast(sizes)));
    }

    /**
     * Returns whether the chance to win is exact for these part sizes. It is if at most two guesses are left, since a
     * last guess finds one code of each part, or if each part is small enough to try all its codes in turn.
     */
    private boolean needsNoForecast(int[] sizes) {
        return guessesLeft <= 2 || Arrays.stream(sizes).allMatch(size -> size < guessesLeft);
    }

    private double perCode(long total) {
        return (double) total / (UNIT * position.size());
    }

    /**
     * Returns a cost that ranks a guess by codes missed, then by total guesses, and updates {@code fewestGuesses}. The
     * misses fill the high bits, in sixteenths of a code rounded up.
     */
    private long missesThenGuesses(int[] sizes) {
        long missed = UNIT * position.size() - totalFound(sizes);
        long sixteenths = (16 * missed + UNIT - 1) / UNIT;
        long guesses = totalGuesses(sizes);
        fewestGuesses = Math.min(fewestGuesses, guesses);
        return (sixteenths << GUESS_BITS) + guesses;
    }

    private long totalGuesses(int[] sizes) {
        long total = UNIT * position.size();
        for (int answer = 0; answer < sizes.length - 1; answer++) {
            int size = sizes[answer];
            if (guessesBySize[size] == 0 && size > 0) {
                guessesBySize[size] = Math.round(forecast.guesses(size) * size * UNIT);
            }
            total += guessesBySize[size];
        }
        return total;
    }

    private long totalFound(int[] sizes) {
        long total = UNIT * sizes[sizes.length - 1];
        for (int answer = 0; answer < sizes.length - 1 && guessesLeft > 1; answer++) {
            int size = sizes[answer];
            if (foundBySize[size] == 0 && size > 0) {
                foundBySize[size] = Math.round(forecast.found(size, guessesLeft - 1) * UNIT);
            }
            total += foundBySize[size];
        }
        return total;
    }
}
