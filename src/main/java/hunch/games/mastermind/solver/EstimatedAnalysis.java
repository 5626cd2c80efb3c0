package hunch.games.mastermind.solver;

import hunch.base.SeededRandom;
import hunch.coach.Estimate;
import hunch.games.mastermind.Code;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** Values a position by looking one guess ahead and taking the worth of each part from a {@link Forecast}. */
final class EstimatedAnalysis {
    /** Estimates are summed as whole numbers of this many to a guess or a code, so that the order cannot matter. */
    private static final long UNIT = 1 << 12;

    /** Room for a million codes at sixteen guesses each. */
    private static final int GUESS_BITS = 36;

    private final Position position;
    private final int guessesLeft;
    private final Batch[] codes;
    private final Forecast forecast;

    /** By the size of a part, each filled in when first needed: 0 stands for not yet known. */
    private final long[] guessesBySize;

    private final long[] foundBySize;

    /** The lowest total of the guesses tried, however unsafe: a position's value ignores the limit on guesses. */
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
        Prospect best = prospectOf(Packed.toCode(bestChoice().guess()));
        return new Appraisal(new Estimate(perCode(fewestGuesses), false), best);
    }

    Optional<Code> cheapest(int[] guesses) {
        return guesses.length == 0
                ? Optional.empty()
                : Optional.of(Packed.toCode(bestOf(guesses, this::totalGuesses).guess()));
    }

    private Choice bestChoice() {
        int affordable = Limits.estimateSteps(position.board()) / (codes.length + 1);
        int[] distinct = position.symmetry().distinctGuesses();
        if (distinct.length <= affordable) {
            return bestOf(distinct, this::missesThenGuesses);
        }
        // Good guesses are commonest among the possible codes, and the last guess has to be one.
        int[] possible = sample(position.codes(), affordable / 3);
        return bestOf(possible, this::missesThenGuesses)
                .orBetter(bestOf(sample(distinct, affordable - possible.length), this::missesThenGuesses));
    }

    /** The guess whose part sizes cost the least. */
    private Choice bestOf(int[] guesses, ToLongFunction<int[]> cost) {
        BatchScorer scorer = new BatchScorer(position.board().pegs());
        int[] sizes = new int[Answers.count(position.board().pegs())];
        Choice best = Choice.NONE;
        for (int guess : guesses) {
            Cancellation.check();
            scorer.measureParts(codes, guess, sizes);
            best = best.orBetter(guess, sizes[sizes.length - 1] > 0, cost.applyAsLong(sizes));
        }
        return best;
    }

    /** One from each of so many equal stretches. Even steps would fall in with the pattern of the list. */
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

    /** The last guess finds one code of each part, and a part no larger than the guesses left is found whole. */
    private boolean needsNoForecast(int[] sizes) {
        return guessesLeft <= 2 || Arrays.stream(sizes).allMatch(size -> size < guessesLeft);
    }

    private double perCode(long total) {
        return (double) total / (UNIT * position.size());
    }

    /** Misses fill the upper digits, in sixteenths of a code rounded up, so the guesses only settle a tie. */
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
