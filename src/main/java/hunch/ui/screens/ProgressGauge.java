package hunch.ui.screens;

import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.ui.HunchWindow;
import hunch.ui.Job;
import hunch.ui.style.Ink;
import hunch.ui.widgets.BarChart;
import hunch.ui.widgets.TextBlock;

/** A progress bar shown in place of content that the coach is still computing. */
public final class ProgressGauge {
    private static final int GAUGE = 30;

    private ProgressGauge() {}

    public static Component of(HunchWindow window, Job<?> job) {
        return new TextBlock(
                        window.line(Message.of("review.thinking"), Ink.DIM),
                        BarChart.gauge(job.progress(), GAUGE, Ink.ACCENT))
                .inTheMiddle();
    }
}
