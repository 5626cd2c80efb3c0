package hunch.store;

import hunch.base.Result;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Reads and writes {@code league.json}. The codes in it are only text here: the league checks them when it reads. */
public final class LeagueFile {
    private final JsonFile<LeagueJson> file;

    LeagueFile(DataFolder folder) {
        this.file = new JsonFile<>(
                folder,
                folder.resolve(DataFolder.LEAGUE),
                JsonFile.IfDamaged.SET_ASIDE,
                text -> Json.read(text, LeagueJson.class),
                HistoryFile.MAX_BYTES);
    }

    LeagueJson read() {
        return file.read().orElse(LeagueJson.EMPTY);
    }

    /** Returns every card, in the order in which they were added. */
    public List<LeagueCard> cards() {
        return read().cards();
    }

    /** Adds the {@code cards} that are not kept yet, and returns their number. */
    public Result<Integer> add(List<LeagueCard> cards) {
        return changeOrReject(stored -> stored.plus(LeagueJson.of(cards)));
    }

    /** Removes every card of the friend {@code name}, and returns their number. */
    public Result<Integer> remove(String name) {
        return changeOrReject(stored -> stored.without(name));
    }

    private Result<Integer> changeOrReject(UnaryOperator<LeagueJson> change) {
        try {
            return Result.accept(change(change));
        } catch (IOException e) {
            return Result.reject("store.league-failed", file.path().toString(), Notices.cause(e));
        }
    }

    /** Applies {@code change}, and returns the number of cards that came or went. With no change, writes nothing. */
    int change(UnaryOperator<LeagueJson> change) throws IOException {
        LeagueJson seen = read();
        if (change.apply(seen).equals(seen)) {
            return 0;
        }
        return file.folder().locked(() -> {
            LeagueJson before = read();
            LeagueJson after = change.apply(before);
            if (!file.update(stored -> Optional.of(Json.listed(after)))) {
                throw BadDataException.damage("store.cause.unusable");
            }
            file.folder().syncFolderOf(file.path());
            return Math.abs(after.cards().size() - before.cards().size());
        });
    }
}
