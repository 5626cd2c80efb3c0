package hunch.play;

import java.time.Clock;
import java.util.function.LongSupplier;

/**
 * What a sitting takes from the outside world, so that tests can supply their own.
 *
 * @param calendar the date and time, in the player's zone
 * @param nanos a monotonic clock, for the timers
 * @param entropy fresh random numbers
 */
public record TimeAndChance(Clock calendar, LongSupplier nanos, LongSupplier entropy) {}
