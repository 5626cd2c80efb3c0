package hunch.games.mastermind.solver;

import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** Chooses the guess that needs the fewest guesses on average. Reuses its cached results in later positions. */
final class OptimalChooser implements Chooser {
    private final SearchSpace space;
    private final FewestGuesses objective;

    OptimalChooser(SearchSpace space, FewestGuesses objective) {
        this.space = space;
        this.objective = objective;
    }

    OptimalChooser(Position root, Budget budget) {
        this(new SearchSpace(root, budget));
    }

    private OptimalChooser(SearchSpace space) {
        this(space, new FewestGuesses(space));
    }

    RatedGuess best(Position position, DoubleConsumer progress) {
        Subset set = space.subset(position);
        return objective
                .obviousGuess(set)
                .orElseGet(() -> new Search(space).best(objective, set, position.symmetry(), guess -> true, progress));
    }

    @Override
    public int choose(Position position) {
        return chooseFirst(position, share -> {});
    }

    @Override
    public int chooseFirst(Position position, DoubleConsumer progress) {
        return best(position, progress).guess();
    }

    @Override
    public <R> List<R> forEach(List<Position> positions, Function<Position, R> work) {
        return positions.stream().map(work).toList();
    }
}
