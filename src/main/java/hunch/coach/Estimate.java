package hunch.coach;

/** A value in some {@link Measure}, and whether it was computed exactly or estimated. */
public record Estimate(double amount, boolean exact) {
    public static Estimate exactly(double amount) {
        return new Estimate(amount, true);
    }
}
