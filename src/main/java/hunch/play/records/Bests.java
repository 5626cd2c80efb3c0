package hunch.play.records;

import hunch.core.Best;
import hunch.store.Scores;
import java.util.List;
import java.util.Optional;

/** The best scores as they stood when they were read. */
public final class Bests {
    private final Scores scores;

    Bests(Scores scores) {
        this.scores = scores;
    }

    public Optional<Best> best(String game, String variant, boolean hinted) {
        return scores.best(game, variant, hinted);
    }

    /** The variants that have a best, in the game's order. */
    public List<String> variants(String game) {
        return scores.variants(game);
    }

    /** The text of the file that holds them. */
    public String asJson() {
        return scores.toJson().strip();
    }
}
