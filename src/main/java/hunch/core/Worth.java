package hunch.core;

/** A value in some {@link Measure}, and whether it was computed exactly or estimated. */
public record Worth(double amount, boolean exact) {
    public static Worth exactly(double amount) {
        return new Worth(amount, true);
    }
}
