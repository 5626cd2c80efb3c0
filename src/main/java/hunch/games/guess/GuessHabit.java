package hunch.games.guess;

import hunch.coach.Habit;

/** The costly habits of Number Guessing, in the order in which they are tested. */
enum GuessHabit implements Habit {
    /** An earlier answer had ruled the guess out. */
    OUT_OF_RANGE,
    /** A hint had ruled the guess out, and the guess either used the last chance or was near the middle. */
    IGNORED_HINT,
    /** The guess left more numbers on one side than the best guess leaves on either side. */
    OFF_MIDDLE;

    boolean shows(GuessState state, Cut played, Cut best) {
        return switch (this) {
            case OUT_OF_RANGE -> !state.openRange().contains(played.guess());
            case IGNORED_HINT ->
                played.hit() == 0 && (state.chancesLeft() == 1 || played.larger() <= best.larger() + 1);
            case OFF_MIDDLE -> played.larger() > best.larger();
        };
    }
}
