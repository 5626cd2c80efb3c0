package hunch.core;

import java.time.LocalDate;

/** The best round of its kind: its score, its time, and the date on which it began. */
public record Best(int score, long millis, LocalDate date) {}
