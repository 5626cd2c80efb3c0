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

/** Chooses the guess whose part sizes a {@link Criterion} rates best, looking no further ahead. Thread-safe. */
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
        OneStepSearch search = new OneStepSearch(
                position, position.symmetry(), Batch.of(position.codes()), criterion, RatedGuess.NONE);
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
        // Ascending order starts with poor families of few colours. After a shuffle a good family comes early, and
        // rules out more of the others.
        Collections.shuffle(needed, new Random(0));
        // The tie rules rank any two guesses, so the result does not depend on which thread finishes first.
        AtomicReference<RatedGuess> best = new AtomicReference<>(RatedGuess.NONE);
        AtomicInteger done = new AtomicInteger();
        Workers.map(needed, family -> {
            OneStepSearch search = new OneStepSearch(position, symmetry, codes, criterion, requireNonNull(best.get()));
            search.tryFamily(family);
            progress.accept((double) done.incrementAndGet() / needed.size());
            return best.accumulateAndGet(search.best(), RatedGuess::orBetter);
        });
        return requireNonNull(best.get()).guess();
    }

    @Override
    public <R> List<R> forEach(List<Position> positions, Function<Position, R> work) {
        return Workers.map(positions, work);
    }
}
