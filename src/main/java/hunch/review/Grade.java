package hunch.review;

import hunch.base.Message;
import hunch.coach.Measure;
import java.util.Arrays;
import java.util.Locale;

/** The quality of a move. Each constant lists the most that a move of that grade may lose in each measure. */
public enum Grade {
    // guesses, points, share of the chance to win
    BEST(0.005, 0.005, 1e-9),
    GOOD(0.10, 0.5, 0.05),
    INACCURACY(0.30, 1.5, 0.15),
    MISTAKE(0.70, 3.0, 0.40),
    BLUNDER(Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE);

    private final double guesses;
    private final double points;
    private final double shareOfChance;

    Grade(double guesses, double points, double shareOfChance) {
        this.guesses = guesses;
        this.points = points;
        this.shareOfChance = shareOfChance;
    }

    static Grade of(Measure measure, double loss) {
        return Arrays.stream(values())
                .filter(grade -> loss <= grade.limit(measure))
                .findFirst()
                .orElseThrow();
    }

    private double limit(Measure measure) {
        return switch (measure) {
            case GUESSES -> guesses;
            case POINTS -> points;
            case CHANCE -> shareOfChance;
        };
    }

    /** Returns whether this grade is worse than {@link #GOOD}. */
    public boolean isFault() {
        return compareTo(GOOD) > 0;
    }

    public Message message() {
        return Message.of("grade." + name().toLowerCase(Locale.ROOT));
    }
}
