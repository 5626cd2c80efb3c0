package hunch.store;

import hunch.core.Round;
import java.util.function.Consumer;

/** What some finished rounds add up to. It does not grow with their number, and counting one twice does no harm. */
final class Tally {
    private final Dailies dailies = new Dailies();
    private final RecentIds recentIds = new RecentIds();
    private Scores scores;

    Tally(Scores scores) {
        this.scores = scores;
    }

    Scores scores() {
        return scores;
    }

    Dailies dailies() {
        return dailies;
    }

    SummaryFile.Summary summary(Bookmark bookmark) {
        return new SummaryFile.Summary(bookmark, dailies, recentIds.toList());
    }

    boolean isRecent(Round round) {
        return recentIds.contains(round);
    }

    /** Whether this round, or another go at its daily, is known to be over. */
    boolean hasEnded(Round round) {
        return isRecent(round) || dailies.isRepeatedBy(round);
    }

    /** Judges and counts a round that has just ended, and hands on what is to be kept of it. */
    Recorded admit(Round round, Consumer<Round> keep) {
        if (isRecent(round)) {
            return Recorded.DUPLICATE;
        }
        boolean repeated = dailies.isRepeatedBy(round);
        Round kept = repeated ? round.asPractice() : round;
        boolean best = scores.isBeatenBy(kept);
        add(kept);
        keep.accept(kept);
        if (repeated) {
            return Recorded.AS_PRACTICE;
        }
        return best ? Recorded.NEW_BEST : Recorded.KEPT;
    }

    void add(Round round) {
        scores = scores.with(round);
        dailies.add(round);
        recentIds.add(round.id());
    }

    void add(SummaryFile.Summary summary) {
        dailies.addAll(summary.dailies());
        for (String id : summary.recentIds()) {
            recentIds.add(id);
        }
    }

    void add(Tally other) {
        scores = scores.with(other.scores);
        add(other.summary(Bookmark.START));
    }

    Tally copy() {
        Tally copy = new Tally(scores);
        copy.add(summary(Bookmark.START));
        return copy;
    }
}
