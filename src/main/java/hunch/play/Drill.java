package hunch.play;

import hunch.core.GameKit;
import hunch.core.Habit;
import hunch.play.records.HabitFigures;
import hunch.play.records.VariantFigures;

/** One of the player's habits in one variant, with the positions in which it showed. */
public record Drill(GameKit<?> kit, String variant, VariantFigures.Par par, HabitFigures figures) {
    public Habit habit() {
        return figures.habit();
    }

    /** Its cost in a round as a share of par, by which habits of different games compare. */
    double weight() {
        return figures.cost() / figures.outOf() / par.worth().amount();
    }
}
