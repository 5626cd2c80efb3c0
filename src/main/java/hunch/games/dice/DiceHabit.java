package hunch.games.dice;

import hunch.base.Message;
import hunch.coach.Habit;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The costly habits of hold mode, in the order in which they are tested. Each habit is tested face by face. */
enum DiceHabit implements Habit {
    /** The player held all the dice, but the better hold throws some again. */
    STOPPED_EARLY,
    /** The player threw scoring dice again, but the better hold keeps them scoring. */
    BROKE_SET,
    /** The player held two or more of a low face, but the better hold keeps nothing so low. */
    LOW_PAIR,
    /** The player held a lone die, but the better hold keeps none of that face and no lower lone die. */
    LONE_DIE,
    /** The player threw a lone high die again, but the better hold keeps it. */
    DROPPED_HIGH;

    private static final int HIGHEST_LOW_FACE = 3;

    /** Returns the same tip for every habit: the method that the lesson teaches. */
    @Override
    public Message tip() {
        return Message.of("habit.tip.dice");
    }

    /** Returns the face on which {@code held} shows this habit when compared with {@code best}, if there is one. */
    OptionalInt face(Throw showing, Throw held, Throw best) {
        IntStream faces = IntStream.rangeClosed(1, Throw.SIDES).filter(face -> shows(face, showing, held, best));
        // The clearest example is the highest face thrown away, or else the lowest face kept.
        return this == BROKE_SET || this == DROPPED_HIGH ? faces.max() : faces.min();
    }

    private boolean shows(int face, Throw showing, Throw held, Throw best) {
        int shown = showing.count(face);
        boolean low = face <= HIGHEST_LOW_FACE;
        return switch (this) {
            case STOPPED_EARLY -> held.faces().size() == showing.faces().size() && best.count(face) < shown;
            case BROKE_SET -> isBroken(shown, held.count(face), best.count(face));
            case LOW_PAIR ->
                low && held.count(face) >= 2 && best.faces().stream().allMatch(kept -> kept > face);
            case LONE_DIE -> held.count(face) == 1 && isAloneInVain(face, best);
            case DROPPED_HIGH -> !low && shown == 1 && best.count(face) > held.count(face);
        };
    }

    private static boolean isBroken(int shown, int held, int heldBetter) {
        boolean gaveUpTheSet = held < 2 && heldBetter >= 2;
        boolean keptOnlyPart = held >= 2 && held < shown && heldBetter == shown;
        return gaveUpTheSet || keptOnlyPart;
    }

    private static boolean isAloneInVain(int face, Throw best) {
        return best.count(face) == 0 && best.faces().stream().noneMatch(kept -> kept < face && best.count(kept) == 1);
    }
}
