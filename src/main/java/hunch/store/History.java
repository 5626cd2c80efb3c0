package hunch.store;

import hunch.core.Round;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** The finished rounds, newest first. It holds only where each one stands, and reads a round when it is asked for. */
public final class History {
    private final HistoryFile file;
    private final Places places;
    private final List<Round> unwritten;
    private final int[] newestFirst;

    private History(HistoryFile file, Places places, List<Round> unwritten) {
        this.file = file;
        this.places = places;
        this.unwritten = unwritten;
        this.newestFirst = places.newestFirst();
    }

    /** Makes one pass over the file, and then over the rounds of this sitting that are not in it. */
    static History read(Home home, List<Round> waiting, Consumer<Round> each) {
        HistoryFile file = new HistoryFile(home);
        Places places = new Places();
        IdSet ids = new IdSet();
        try {
            ids = file.readAll(line -> {
                        places.add(line.round(), line.start(), line.end());
                        each.accept(line.round());
                    })
                    .ids();
        } catch (IOException e) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            home.notices().cannotRead(file.path, e);
        }
        List<Round> unwritten = new ArrayList<>();
        for (Round round : waiting) {
            if (ids.add(round.id())) {
                places.add(round, 0, 0);
                unwritten.add(round);
                each.accept(round);
            }
        }
        return new History(file, places, unwritten);
    }

    public int size() {
        return newestFirst.length;
    }

    /** The round as it was stored, not replayed. Empty when there is none, or when the file has changed under it. */
    public Optional<Round> get(int index) {
        if (index < 0 || index >= size()) {
            return Optional.empty();
        }
        int place = newestFirst[index];
        int written = size() - unwritten.size();
        if (place >= written) {
            return Optional.of(unwritten.get(place - written));
        }
        return file.roundAt(places.start(place), places.end(place)).filter(round -> places.holds(place, round));
    }
}
