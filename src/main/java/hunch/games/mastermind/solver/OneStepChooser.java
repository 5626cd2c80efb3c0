package hunch.games.mastermind.solver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/**
 * Chooses the guess whose parts look best, without looking further ahead. Any number of threads may share it.
 *
 * <p>Guesses are tried in families, each being every order of the same pegs. A code gives a whole family the same
 * number of key pegs, and only their blacks differ. That often shows that none of the family can win.
 */
final class OneStepChooser implements Chooser {
    private final int pegs;
    private final Criterion criterion;

    OneStepChooser(int pegs, Criterion criterion) {
        this.pegs = pegs;
        this.criterion = criterion;
    }

    @Override
    public int choose(Position position) {
        int size = position.size();
        if (size <= 2) {
            return position.codes()[0];
        }
        Contest contest = new Contest(pegs, Batch.of(position.codes()), criterion);
        if (size <= Batch.SIZE) {
            // Among few codes, one of them often splits the rest as well as can be, and it would win any tie.
            contest.enterAll(position.codes());
            if (contest.best().cost() == criterion.leastPenalty(size, Answers.mostParts(pegs))) {
                return contest.best().guess();
            }
        }
        Symmetry symmetry = position.symmetry();
        for (int family : symmetry.distinctFamilies()) {
            contest.enterFamily(family, symmetry);
        }
        return contest.best().guess();
    }

    @Override
    public int chooseFirst(Position position, DoubleConsumer progress) {
        if (position.size() <= Batch.SIZE) {
            return choose(position);
        }
        Batch[] codes = Batch.of(position.codes());
        Symmetry symmetry = position.symmetry();
        List<Integer> families = new ArrayList<>();
        for (int family : symmetry.distinctFamilies()) {
            families.add(family);
        }
        // The poor, one-coloured families come first in order. Mixed up, a good one soon raises the bar for the rest.
        Collections.shuffle(families, new Random(0));
        // Any two choices have a strict order, so the best is the same whichever thread is quicker.
        Lead lead = new Lead();
        AtomicInteger done = new AtomicInteger();
        Workers.map(families, family -> {
            Contest contest = new Contest(pegs, codes, criterion);
            contest.admit(lead.best());
            contest.enterFamily(family, symmetry);
            progress.accept((double) done.incrementAndGet() / families.size());
            return lead.challenge(contest.best());
        });
        return lead.best().guess();
    }

    @Override
    public <R> List<R> forEach(List<Position> positions, Function<Position, R> work) {
        return Workers.map(positions, work);
    }

    /** The best choice that any thread has found so far. */
    private static final class Lead {
        private Choice best = Choice.NONE;

        synchronized Choice best() {
            return best;
        }

        synchronized Choice challenge(Choice rival) {
            best = best.orBetter(rival);
            return best;
        }
    }
}
