package hunch.games.mastermind.coach;

import hunch.core.Habit;
import java.util.Arrays;
import java.util.Optional;

/** The costly habits of Mastermind, in the order in which they are tested. */
enum MastermindHabit implements Habit {
    /** One code was left, and the guess was another. */
    MISSED_LAST,
    /** With few codes or one guess left, the guess could not win and the best one could. */
    RULED_OUT,
    /** The guess could win, where the best one could not and was the better question. */
    GAMBLED,
    /** Its answer was certain, or it was a poorer question with idle pegs of a kind that the best guess has none of. */
    ASKED_KNOWN,
    /** It was a poorer question with fewer colours than the best guess. */
    FEW_COLOURS,
    /** It was a poorer question with no new colour, where the best guess has one. */
    NOTHING_NEW,
    /** It was a poorer question with more colours than the best guess. */
    MANY_COLOURS;

    static Optional<MastermindHabit> shownBy(Rivals rivals) {
        return Arrays.stream(values()).filter(habit -> habit.shows(rivals)).findFirst();
    }

    private boolean shows(Rivals rivals) {
        int moreColours = Rivals.colours(rivals.guess()).size()
                - Rivals.colours(rivals.best()).size();
        return switch (this) {
            case MISSED_LAST -> rivals.known().size() == 1;
            case RULED_OUT -> passesUpAWin(rivals);
            case GAMBLED -> rivals.split().canWin() && !rivals.bestSplit().canWin() && rivals.asksLess();
            case ASKED_KNOWN ->
                rivals.split().teachesNothing()
                        || (rivals.asksLess() && !rivals.idlePegs().isEmpty());
            case FEW_COLOURS -> rivals.asksLess() && moreColours < 0;
            case NOTHING_NEW ->
                rivals.asksLess()
                        && rivals.newColours(rivals.guess()).isEmpty()
                        && !rivals.newColours(rivals.best()).isEmpty();
            case MANY_COLOURS -> rivals.asksLess() && moreColours > 0;
        };
    }

    private static boolean passesUpAWin(Rivals rivals) {
        boolean few = rivals.known().size() <= Knowledge.MOST_LISTED
                && !rivals.split().teachesNothing();
        return !rivals.split().canWin()
                && rivals.bestSplit().canWin()
                && (few || rivals.situation().guessesLeft() == 1);
    }
}
