package hunch.store;

import java.time.LocalDate;

/**
 * How far the player has come with one drill, as {@code state.json} holds it.
 *
 * @param good the good answers in a row
 * @param due the first date on which it comes back
 */
public record DrillMark(long good, LocalDate due) {}
