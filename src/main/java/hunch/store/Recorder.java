package hunch.store;

import hunch.core.Round;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;

/** Writes finished rounds to the history, and keeps in memory those that it could not write. */
final class Recorder {
    private final Home home;
    private final HistoryFile history;
    private final Ledger ledger;
    private final Deque<Round> waiting = new ArrayDeque<>();

    /** Of every round that ever had to wait, even one that was dropped from the queue. */
    private Tally sitting;

    Recorder(Home home, HistoryFile history, Ledger ledger) {
        this.home = home;
        this.history = history;
        this.ledger = ledger;
        this.sitting = new Tally(Scores.none(home.catalog()));
    }

    /** What is stored and what could not be, together. */
    Tally tally() {
        Tally tally = ledger.tally();
        tally.add(sitting);
        return tally;
    }

    List<Round> waiting() {
        return List.copyOf(waiting);
    }

    void forget() {
        waiting.clear();
        sitting = new Tally(Scores.none(home.catalog()));
    }

    /** Keeps a round, unless a look taken under the lock shows that it was recorded long ago. */
    Recorded record(Round round, Predicate<Round> recordedLongAgo) {
        try {
            return home.folder().locked(() -> write(round, recordedLongAgo));
        } catch (IOException e) {
            home.notices().cannotWrite(e);
            return tally().admit(round, this::keepWaiting);
        }
    }

    private Recorded write(Round round, Predicate<Round> recordedLongAgo) throws IOException {
        Tally tally = ledger.tally();
        if (!tally.isRecent(round) && recordedLongAgo.test(round)) {
            return Recorded.DUPLICATE;
        }
        List<Round> fresh = new ArrayList<>();
        waiting.forEach(earlier -> tally.admit(earlier, fresh::add));
        tally.add(sitting);
        Recorded recorded = tally.admit(round, fresh::add);
        if (!fresh.isEmpty()) {
            history.append(fresh);
        }
        waiting.clear();
        // Counting the new lines writes the bests and the summary, and deletes the saves.
        ledger.tally();
        return recorded;
    }

    private void keepWaiting(Round round) {
        sitting.add(round);
        waiting.addLast(round);
        if (waiting.size() > Limits.UNWRITTEN_ROUNDS) {
            waiting.removeFirst();
        }
    }
}
