package hunch.store;

import hunch.core.Round;
import hunch.store.json.Flaw;
import hunch.store.json.JsonObject;
import java.io.IOException;
import java.time.LocalDate;
import java.util.Optional;

/** The slot of one unfinished round. */
final class SaveFile extends StoredFile<Round> {
    static final String SUFFIX = ".json";

    private final String slot;

    SaveFile(Home home, String slot) {
        super(home, home.resolve(Home.SAVES).resolve(slot + SUFFIX));
        this.slot = slot;
    }

    /** A daily's slot is its game and date, so that a second copy cannot start it afresh. */
    static String slot(Round round) {
        return round.kind() == Round.Kind.DAILY ? dailySlot(round.game(), round.date()) : round.id();
    }

    static String dailySlot(String game, LocalDate date) {
        return "daily-" + game + "-" + date;
    }

    /** Whether writing this round would forget moves that are in the slot. */
    static boolean isBehind(Round round, Optional<Round> saved) {
        return saved.isPresent() && saved.get().moves().size() > round.moves().size();
    }

    @Override
    Round decode(JsonObject json) throws Flaw {
        Round round = home.rounds().readSave(json);
        if (!slot(round).equals(slot)) {
            // A copy under another name would outlive its round and bring it back.
            throw Flaw.damage("store.flaw.name");
        }
        return round;
    }

    /** Deletes a good save, and leaves alone what is not understood. Needs the lock. */
    boolean delete() throws IOException {
        boolean good = read().value().isPresent();
        if (good) {
            home.folder().delete(path);
        }
        return good;
    }
}
