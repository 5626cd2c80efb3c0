package hunch.mastermind.solver;

import hunch.core.SeededRandom;
import hunch.core.Worth;
import hunch.mastermind.Code;

/** An analysis that looks one guess ahead, and takes the worth of each part from a {@link Forecast}. */
final class EstimatedAnalysis implements Analysis {
    /** Estimates are summed as whole numbers of this many to a guess or a code, so that the order cannot matter. */
    private static final long UNIT = 1 << 16;

    private final Position position;
    private final int guessesLeft;
    private final Batch[] codes;
    private final Forecast forecast;

    /** By the size of a part, each filled in when first needed: 0 stands for not yet known. */
    private final long[] guessesBySize;

    private final long[] foundBySize;

    EstimatedAnalysis(Position position, int guessesLeft) {
        this.position = position;
        this.guessesLeft = guessesLeft;
        this.codes = Batch.of(position.codes());
        this.forecast = new Forecast(position.board());
        this.guessesBySize = new long[position.size() + 1];
        this.foundBySize = new long[position.size() + 1];
    }

    @Override
    public Worth guessesNeeded() {
        return prospectOf(bestBy(this::totalGuesses)).guesses();
    }

    @Override
    public Prospect best() {
        return prospectOf(bestBy(this::missesThenGuesses));
    }

    private Code bestBy(Criterion criterion) {
        Contest contest = new Contest(position.board().pegs(), codes, criterion);
        int affordable = Limits.batchScorings(position.board()) / (codes.length + 1);
        int[] distinct = position.symmetry().distinctGuesses();
        if (distinct.length <= affordable) {
            contest.enterAll(distinct);
        } else {
            // Good guesses are commonest among the possible codes, and the last guess has to be one.
            int[] possible = sample(position.codes(), affordable / 3);
            contest.enterAll(possible);
            contest.enterAll(sample(distinct, affordable - possible.length));
        }
        return Packed.toCode(contest.best().guess());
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

    @Override
    public Prospect prospectOf(Code guess) {
        int pegs = position.board().pegs();
        int[] sizes = new int[Answers.count(pegs)];
        new BatchScorer(pegs).measureParts(codes, Packed.of(guess), sizes);
        double all = (double) UNIT * position.size();
        return new Prospect(guess, new Worth(totalGuesses(sizes) / all, false), totalFound(sizes) / all);
    }

    /** Misses fill the upper digits, in sixteenths of a code rounded up, so the guesses only settle a tie. */
    private long missesThenGuesses(int[] sizes) {
        long missed = UNIT * position.size() - totalFound(sizes);
        long sixteenths = (16 * missed + UNIT - 1) / UNIT;
        return (sixteenths << 36) + (totalGuesses(sizes) >> 4);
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
