package hunch.bench;

import java.io.PrintStream;
import java.util.Locale;

/** Prints each figure as a row of a Markdown table, as soon as it is known. */
final class Report {
    enum Unit {
        MILLIS("%,.1f ms"),
        TIMES("%.2f times"),
        PERCENT("%.2f%%"),
        BYTES("%,.0f bytes"),
        MEGABYTES("%.1f MB");

        private final String format;

        Unit(String format) {
            this.format = format;
        }

        String write(double amount) {
            return String.format(Locale.ROOT, format, amount);
        }
    }

    private final PrintStream out;
    private boolean allAnswersRight = true;

    Report(PrintStream out) {
        this.out = out;
    }

    void begin(double helloMillis) {
        out.println("Machine: " + Machine.describe() + ".");
        out.println("A hello-world JVM runs in " + Unit.MILLIS.write(helloMillis) + " (median).");
        out.println();
        row("What", "Measured", "Target", "Result");
        row("---", "--:", "--:", "---");
    }

    /** A figure that has no target. */
    void note(String what, double measured, Unit unit) {
        row(what, unit.write(measured), "", "");
    }

    void atMost(String what, double measured, double target, Unit unit) {
        row(what, unit.write(measured), unit.write(target), measured <= target ? "met" : "MISSED");
    }

    /** Prints a mean result before and after a change. The target is a gain of more than {@code noise}. */
    void gain(String what, double before, double after, double gain, double noise) {
        row(
                what,
                String.format(Locale.ROOT, "%.2f, then %.2f", before, after),
                String.format(Locale.ROOT, "gains over %.2f", noise),
                gain > noise ? "met" : "MISSED");
    }

    void answer(String what, String given, String right) {
        allAnswersRight &= given.equals(right);
        row(what, given, right, given.equals(right) ? "right" : "WRONG");
    }

    boolean allAnswersRight() {
        return allAnswersRight;
    }

    private void row(String... cells) {
        out.println("| " + String.join(" | ", cells) + " |");
    }
}
