package hunch.play.round;

import java.time.Clock;
import java.util.function.LongSupplier;

/**
 * The time and the random numbers that the program takes from outside, so that tests can supply their own.
 *
 * @param calendar the date and time, in the player's zone
 * @param nanos a monotonic clock, for the timers
 * @param entropy fresh random numbers
 */
public record Clocks(Clock calendar, LongSupplier nanos, LongSupplier entropy) {}
