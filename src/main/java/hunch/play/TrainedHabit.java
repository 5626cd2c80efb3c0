package hunch.play;

import hunch.core.Game;
import hunch.core.Habit;
import hunch.core.Variant;
import hunch.play.records.HabitFigures;
import hunch.play.records.Par;

/** One of the player's habits in one variant, with the positions in which it showed. */
public record TrainedHabit(Game<?> game, Variant<?> variant, Par par, HabitFigures figures) {
    public Habit habit() {
        return figures.habit();
    }

    /** Its cost in a round as a share of par, by which habits of different games compare. */
    double weight() {
        return figures.cost() / figures.outOf() / par.worth().amount();
    }
}
