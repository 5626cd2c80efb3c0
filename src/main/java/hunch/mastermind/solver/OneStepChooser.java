package hunch.mastermind.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** Chooses the guess whose parts look best, without looking further ahead. Any number of threads may share it. */
final class OneStepChooser implements Chooser {
    /** Up to this many codes, it is quicker to score each against all guesses than each guess against them. */
    private static final int FEW_CODES = 48;

    private static final int GUESSES_PER_JOB = 1024;

    private final int pegs;
    private final Criterion criterion;
    private final GuessList guesses;

    OneStepChooser(Position root, Criterion criterion) {
        this.pegs = root.board().pegs();
        this.criterion = criterion;
        this.guesses = new GuessList(root);
    }

    @Override
    public int choose(Position position) {
        if (position.size() <= 2) {
            return position.codes()[0];
        }
        Contest contest = new Contest(pegs, Batch.of(position.codes()), criterion);
        if (position.size() <= FEW_CODES) {
            contest.enterAll(position.codes());
            enterPromising(position, contest);
        } else {
            contest.enterAll(position.symmetry().distinctGuesses());
        }
        return contest.best().guess();
    }

    /** Counts the parts of 64 guesses at a time, and measures only those with enough parts to beat the best so far. */
    private void enterPromising(Position position, Contest contest) {
        int size = position.size();
        int mostParts = Math.min(size, Answers.mostParts(pegs));
        int needed = partsNeeded(size, 2, contest.best());
        if (needed > mostParts) {
            return;
        }
        Facts[] secrets = Facts.of(position.codes());
        BatchScorer scorer = new BatchScorer(pegs);
        PartCounts counts = new PartCounts(1);
        long[] marks = new long[Answers.count(pegs)];
        Batch[] batches = guesses.batches();
        for (int batch = 0; batch < batches.length && needed <= mostParts; batch++) {
            Cancellation.check();
            scorer.markAnswers(batches[batch], secrets, marks);
            counts.count(0, marks, 0, marks.length);
            Choice before = contest.best();
            for (long rest = counts.atLeast(0, needed); rest != 0; rest &= rest - 1) {
                contest.enter(guesses.at(batch * Batch.SIZE + Long.numberOfTrailingZeros(rest)));
            }
            if (contest.best().cost() < before.cost()) {
                needed = partsNeeded(size, needed, contest.best());
            }
        }
    }

    /** A tie is not enough: the possible codes went first, and the others come in ascending order. */
    private int partsNeeded(int size, int atLeast, Choice best) {
        int parts = atLeast;
        while (parts <= Answers.mostParts(pegs) && criterion.leastPenalty(size, parts) >= best.cost()) {
            parts++;
        }
        return parts;
    }

    @Override
    public int chooseFirst(Position position, DoubleConsumer progress) {
        if (position.size() <= FEW_CODES) {
            return choose(position);
        }
        int[] distinct = position.symmetry().distinctGuesses();
        List<int[]> jobs = new ArrayList<>();
        for (int from = 0; from < distinct.length; from += GUESSES_PER_JOB) {
            jobs.add(Arrays.copyOfRange(distinct, from, Math.min(distinct.length, from + GUESSES_PER_JOB)));
        }
        Batch[] codes = Batch.of(position.codes());
        AtomicInteger done = new AtomicInteger();
        List<Choice> winners = Workers.map(jobs, job -> {
            Contest contest = new Contest(pegs, codes, criterion);
            contest.enterAll(job);
            progress.accept((double) done.incrementAndGet() / jobs.size());
            return contest.best();
        });
        Choice best = Choice.NONE;
        for (Choice winner : winners) {
            best = best.orBetter(winner);
        }
        return best.guess();
    }

    @Override
    public <R> List<R> forEach(List<Position> positions, Function<Position, R> work) {
        return Workers.map(positions, work);
    }
}
