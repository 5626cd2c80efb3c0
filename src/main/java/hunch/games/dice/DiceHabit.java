package hunch.games.dice;

import hunch.coach.Habit;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The costly habits of hold mode, in the order in which they are tested. Each breaks one clause of the {@link HoldMethod}. */
enum DiceHabit implements Habit {
    /** All the dice were held, although one of them scored nothing. */
    STOPPED_EARLY,
    /** Matching high dice were thrown again. */
    BROKE_SET,
    /** Matching low dice were held. */
    LOW_PAIR,
    /** A die below 5 was held alone. */
    LONE_DIE,
    /** A lone 5 or 6 was thrown again with two or more other dice. */
    DROPPED_HIGH;

    /**
     * Returns a face at which {@code held} breaks this habit's tip and {@code better} differs from it. Returns empty if
     * there is none, or if {@code better} breaks the tip too.
     */
    OptionalInt shownAt(Throw showing, Throw held, Throw better, int throwsLeft) {
        if (brokenAt(showing, better, throwsLeft).findAny().isPresent()) {
            return OptionalInt.empty();
        }
        IntStream faces = brokenAt(showing, held, throwsLeft).filter(face -> held.count(face) != better.count(face));
        // The highest face thrown away and the lowest one kept are the plainest examples.
        return this == BROKE_SET || this == DROPPED_HIGH ? faces.max() : faces.min();
    }

    private IntStream brokenAt(Throw showing, Throw held, int throwsLeft) {
        return IntStream.rangeClosed(1, Throw.SIDES).filter(face -> isBrokenAt(face, showing, held, throwsLeft));
    }

    private boolean isBrokenAt(int face, Throw showing, Throw held, int throwsLeft) {
        int shown = showing.count(face);
        int kept = held.count(face);
        int unheld = showing.faces().size() - held.faces().size();
        boolean worthASet = face >= HoldMethod.lowestSet(throwsLeft);
        boolean worthOneDie = face >= HoldMethod.LOWEST_LONE_FACE;
        return switch (this) {
            case STOPPED_EARLY -> unheld == 0 && shown == 1;
            case BROKE_SET -> worthASet && shown >= 2 && kept < shown;
            case LOW_PAIR -> !worthASet && shown >= 2 && kept > 0;
            case LONE_DIE -> !worthOneDie && kept == 1;
            case DROPPED_HIGH -> worthOneDie && shown == 1 && kept == 0 && hasRoomFor(face, held, unheld);
        };
    }

    /** Returns whether the method would hold one more lone die: enough dice are unheld, or a 6 can replace a lone 5. */
    private static boolean hasRoomFor(int face, Throw held, int unheld) {
        boolean replacesAFive = face == Throw.SIDES && held.count(HoldMethod.LOWEST_LONE_FACE) == 1;
        return unheld + (replacesAFive ? 1 : 0) >= HoldMethod.UNHELD_DICE;
    }
}
