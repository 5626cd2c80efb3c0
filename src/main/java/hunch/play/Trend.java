package hunch.play;

import hunch.core.Round;
import hunch.review.Review;
import hunch.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What the player's choices cost in the latest rounds of one variant, oldest first. */
public record Trend(List<Double> costs) {
    static final int ROUNDS = 20;

    /** Reviews each round that has no remembered cost, which may take a while. */
    static Trend of(VariantFigures figures, Store store) {
        if (!figures.kit().rules().hasChoices(figures.variant())) {
            return new Trend(List.of());
        }
        List<Round> latest = figures.latest();
        Map<String, Double> known = store.costs();

        List<Double> costs = new ArrayList<>();
        for (Round round : latest.subList(Math.max(0, latest.size() - ROUNDS), latest.size())) {
            Double cost = known.get(round.id());
            if (cost == null && Review.isPossible(figures.kit(), round)) {
                cost = Review.of(figures.kit(), round).cost();
                // One by one, so that what was done outlasts a cancellation.
                store.rememberCosts(Map.of(round.id(), cost));
            }
            if (cost != null) {
                costs.add(cost);
            }
        }

        return new Trend(costs);
    }

    /** The average cost over the older half of the rounds. */
    public double earlier() {
        return average(costs.subList(0, costs.size() / 2));
    }

    public double lately() {
        return average(costs.subList(costs.size() / 2, costs.size()));
    }

    private static double average(List<Double> some) {
        return some.stream().mapToDouble(cost -> cost).average().orElse(0);
    }
}
