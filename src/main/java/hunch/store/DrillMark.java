package hunch.store;

import java.time.LocalDate;

/**
 * The player's progress with one drill, as stored in {@code state.json}.
 *
 * @param good the number of good answers in a row
 * @param due the first date on which the drill is asked again
 */
public record DrillMark(long good, LocalDate due) {}
