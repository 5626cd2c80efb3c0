package hunch.core;

import java.time.LocalDate;

/** A personal best: the round's score, its time, and the date on which it began. */
public record Best(int score, long millis, LocalDate date) {}
