package hunch.store;

import hunch.core.Round;
import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The unfinished rounds: those on disk, and those of this sitting that could not be written. */
final class Saves {
    private final Home home;
    private final SaveFolder folder;
    private final HistoryFile history;
    private final Recorder recorder;

    /** By slot, the latest last. */
    private final Map<String, Round> unwritten = new LinkedHashMap<>();

    /** The ids of the latest saves that this copy wrote or read. */
    private final RecentIds seenOnDisk = new RecentIds();

    Saves(Home home, SaveFolder folder, HistoryFile history, Recorder recorder) {
        this.home = home;
        this.folder = folder;
        this.history = history;
        this.recorder = recorder;
    }

    List<Round> latestFirst() {
        List<Round> rounds = new ArrayList<>(unwritten.values());
        Collections.reverse(rounds);
        List<SaveFile> files = folder.latestFirst();
        for (SaveFile file : files.subList(0, Math.min(files.size(), Limits.SAVES_OFFERED))) {
            Optional<Round> round = read(file);
            if (round.isPresent() && !unwritten.containsKey(SaveFile.slot(round.get()))) {
                rounds.add(round.get());
            }
        }
        List<Round> open = withoutEnded(rounds);
        return List.copyOf(open.subList(0, Math.min(open.size(), Limits.SAVES_OFFERED)));
    }

    Optional<Round> daily(String game, LocalDate date) {
        Optional<Round> round = inSlot(SaveFile.dailySlot(game, date));
        return round.isEmpty() || withoutEnded(List.of(round.get())).isEmpty() ? Optional.empty() : round;
    }

    Optional<Round> inSlot(String slot) {
        Optional<Round> stored = read(folder.file(slot));
        Round kept = unwritten.get(slot);
        return kept == null || SaveFile.isBehind(kept, stored) ? stored : Optional.of(kept);
    }

    void save(Round round) {
        String slot = SaveFile.slot(round);
        if (SaveFile.isBehind(round, Optional.ofNullable(unwritten.get(slot)))) {
            return;
        }
        unwritten.remove(slot);
        try {
            if (home.folder().locked(() -> write(round))) {
                return;
            }
        } catch (IOException e) {
            home.notices().cannotWrite(e);
        }
        unwritten.put(slot, round);
        if (unwritten.size() > Limits.SAVES_OFFERED) {
            unwritten.remove(unwritten.keySet().iterator().next());
        }
    }

    /** False when the slot holds a file that must be left alone. */
    private boolean write(Round round) throws IOException {
        if (recorder.tally().hasEnded(round) || wasRecordedLongAgo(round)) {
            return true;
        }
        SaveFile file = folder.fileOf(round);
        Reading<Round> stored = file.read();
        if (stored.writable() && !SaveFile.isBehind(round, stored.value())) {
            file.write(stored.json().overlaidWith(RoundFormat.write(round)));
            seenOnDisk.add(round.id());
        }
        return stored.writable();
    }

    /**
     * The summary knows only the latest ids, and a round may stay open here while another copy finishes it and plays
     * on for hours. A save that has vanished is the sign of that, and the one reason to search the history.
     */
    boolean wasRecordedLongAgo(Round round) {
        if (!seenOnDisk.contains(round) || Files.exists(folder.fileOf(round).path)) {
            return false;
        }
        try {
            return history.readAll(line -> {}).ids().contains(round.id());
        } catch (IOException e) {
            return false;
        }
    }

    /** Forgets what is in memory of a round that has ended. Its file goes when its line is counted. */
    void ended(Round round) {
        unwritten.remove(SaveFile.slot(round));
    }

    private List<Round> withoutEnded(List<Round> rounds) {
        if (rounds.isEmpty()) {
            return rounds;
        }
        Tally tally = recorder.tally();
        List<Round> open = new ArrayList<>();
        for (Round round : rounds) {
            if (tally.hasEnded(round)) {
                drop(round);
            } else {
                open.add(round);
            }
        }
        return open;
    }

    void drop(Round round) {
        ended(round);
        // While a result is only in memory, its save is all that the disk has of the round.
        if (recorder.waiting().isEmpty()) {
            try {
                home.folder().locked(folder.fileOf(round)::delete);
            } catch (IOException e) {
                home.notices().cannotWrite(e);
            }
        }
    }

    private Optional<Round> read(SaveFile file) {
        Optional<Round> round = file.read().value();
        if (round.isPresent()) {
            seenOnDisk.add(round.get().id());
        }
        return round;
    }
}
