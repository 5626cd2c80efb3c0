package hunch.ui.screens.progress;

import hunch.coach.Measure;
import hunch.play.progress.Par;
import hunch.play.progress.Trend;
import hunch.text.review.ReviewWording;
import hunch.ui.HunchWindow;
import hunch.ui.style.Ink;
import hunch.ui.widgets.ColumnChart;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** Draws a column for each round. Par is at the top in every game, so a better round stands taller. */
final class WorthChart {
    /** The least height of a column, so that a round at the bottom of the scale is still visible. */
    private static final double SLIVER = 1e-9;

    private WorthChart() {}

    static ColumnChart of(HunchWindow window, Par par, List<Trend.Worth> worths) {
        double foot = foot(par, worths);
        // On a custom board with very few guesses, even par is a loss.
        double top = par.shortfall(foot) > 0 ? par.worth().amount() : foot - 1;
        List<ColumnChart.Column> columns = worths.stream()
                .map(worth -> new ColumnChart.Column(
                        worth.givenUp() ? "x" : "",
                        Math.max(SLIVER, par.measure().gain(foot, worth.amount())),
                        worth.givenUp() ? Ink.BAD : Ink.INFO))
                .toList();
        return new ColumnChart(columns)
                .sharing(par.measure().gain(foot, top), Trend.ROUNDS)
                .scale(window.say(ReviewWording.amount(par.measure(), top)))
                .above(window.say(ReviewWording.amount(par.measure(), foot)));
    }

    /** Returns the foot of the scale: no chance at all, or else the whole number just past the worst round. */
    private static double foot(Par par, List<Trend.Worth> worths) {
        if (par.measure() == Measure.CHANCE) {
            return par.worst();
        }
        DoubleSummaryStatistics all =
                worths.stream().mapToDouble(Trend.Worth::amount).summaryStatistics();
        return par.measure() == Measure.GUESSES
                ? Math.min(par.worst(), Math.floor(all.getMax()) + 1)
                : Math.max(par.worst(), Math.ceil(all.getMin()) - 1);
    }
}
