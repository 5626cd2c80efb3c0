package hunch.play;

import hunch.base.Message;
import java.util.Optional;

/** The one thing that the menu points to, and where it leads. */
public record Reminder(Message text, Destination destination) {
    public static final Reminder NEW_HERE = new Reminder(Message.of("lesson.pointer"), new Destination.ShowLearn());

    /** A player with this many rounds is no longer new. */
    private static final int ROUNDS_TO_SETTLE_IN = 3;

    /** Finds what is waiting for the player, the most pressing first. It waits for the history to be read. */
    public static Optional<Reminder> find(PlaySession session) {
        if (session.lessons().noneIsDone() && session.store().history().rounds().size() < ROUNDS_TO_SETTLE_IN) {
            return Optional.of(NEW_HERE);
        }
        long drills = session.drills().countDue();
        if (drills > 0) {
            return Optional.of(new Reminder(Message.of("menu.waiting.drills", drills), new Destination.ShowDrills()));
        }
        if (session.dailies().next().isPresent()) {
            return Optional.of(new Reminder(Message.of("menu.waiting.daily"), new Destination.ShowToday()));
        }
        return session.league()
                .week(session.today())
                .friendAhead()
                .map(friend -> new Reminder(
                        Message.of("menu.waiting.lead", friend.name()), new Destination.ShowLeague(session.today())));
    }
}
