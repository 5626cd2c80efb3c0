package hunch.games.mastermind.solver;

import static java.util.Objects.requireNonNull;

import hunch.games.mastermind.Board;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** Chooses the guess whose parts look best, without looking further ahead. Any number of threads may share it. */
final class OneStepChooser implements Chooser {
    private final Criterion criterion;
    private final Family[] families;

    OneStepChooser(Board board, Criterion criterion) {
        this.criterion = criterion;
        this.families = Family.all(board);
    }

    @Override
    public int choose(Position position) {
        if (position.size() <= 2) {
            return position.codes()[0];
        }
        OneStepSearch search =
                new OneStepSearch(position, position.symmetry(), Batch.of(position.codes()), criterion, Choice.NONE);
        search.tryAll(families);
        return search.best().guess();
    }

    @Override
    public int chooseFirst(Position position, DoubleConsumer progress) {
        if (position.size() <= Batch.SIZE) {
            return choose(position);
        }
        Batch[] codes = Batch.of(position.codes());
        Symmetry symmetry = position.symmetry();
        List<Family> needed = new ArrayList<>(List.of(families));
        needed.removeIf(family -> !symmetry.needsGuessesWith(family.palette));
        // In order, poor families with few colours come first. Shuffled, a good one comes early and rules out more.
        Collections.shuffle(needed, new Random(0));
        // Any two choices have a strict order, so the best is the same whichever thread is quicker.
        AtomicReference<Choice> best = new AtomicReference<>(Choice.NONE);
        AtomicInteger done = new AtomicInteger();
        Workers.map(needed, family -> {
            OneStepSearch search = new OneStepSearch(position, symmetry, codes, criterion, requireNonNull(best.get()));
            search.tryFamily(family);
            progress.accept((double) done.incrementAndGet() / needed.size());
            return best.accumulateAndGet(search.best(), Choice::orBetter);
        });
        return requireNonNull(best.get()).guess();
    }

    @Override
    public <R> List<R> forEach(List<Position> positions, Function<Position, R> work) {
        return Workers.map(positions, work);
    }
}
