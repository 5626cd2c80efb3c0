package hunch.store;

import hunch.core.Round;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The finished rounds, newest first. It holds only where each one stands, and reads a round when it is asked for. */
public final class History {
    private record Item(long startedAt, Supplier<Optional<Round>> round) {}

    private final List<Item> oldestFirst = new ArrayList<>();

    /** Makes one pass over the file, which also fills the index, and then over the rounds that wait to be written. */
    History(HistoryLog log, RoundIndex index, List<Round> waiting, Consumer<Round> each, Notices notices) {
        try {
            log.readInto(index, entry -> {
                HistoryLog.Place place = entry.place();
                add(entry.round(), () -> log.roundAt(place), each);
            });
        } catch (IOException e) {
            notices.cannotUse(log.path, e);
        }
        for (Round round : waiting) {
            if (!index.contains(round)) {
                add(round, () -> Optional.of(round), each);
            }
        }
        oldestFirst.sort(Comparator.comparingLong(Item::startedAt));
    }

    private void add(Round round, Supplier<Optional<Round>> again, Consumer<Round> each) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        oldestFirst.add(new Item(round.startedAt(), again));
        each.accept(round);
    }

    public int size() {
        return oldestFirst.size();
    }

    /** The round as it was stored, not replayed. Empty when there is none, or when the file has changed under it. */
    public Optional<Round> get(int index) {
        return index < 0 || index >= size()
                ? Optional.empty()
                : oldestFirst.get(size() - 1 - index).round().get();
    }
}
