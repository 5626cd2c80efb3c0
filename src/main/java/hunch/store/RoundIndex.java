package hunch.store;

import hunch.core.Catalog;
import hunch.core.Round;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What some finished rounds add up to: their ids, their dailies and their bests. */
final class RoundIndex {
    private final Set<String> ids = new HashSet<>();
    private final Map<String, Set<LocalDate>> dailies = new HashMap<>();
    private Scores bests;
    private HistoryLog.@Nullable Place last;

    RoundIndex(Catalog catalog) {
        bests = Scores.none(catalog);
    }

    /** False when the round was there already. */
    boolean add(Round round) {
        if (!ids.add(round.id())) {
            return false;
        }
        if (round.kind() == Round.Kind.DAILY) {
            dailies.computeIfAbsent(round.game(), game -> new HashSet<>()).add(round.date());
        }
        bests = bests.with(round);
        return true;
    }

    boolean add(Round round, HistoryLog.Place place) {
        last = place;
        return add(round);
    }

    /** The last round that was read from the history. While it stands there, only what follows needs reading. */
    Optional<HistoryLog.Place> last() {
        return Optional.ofNullable(last);
    }

    int size() {
        return ids.size();
    }

    boolean contains(Round round) {
        return ids.contains(round.id());
    }

    boolean hasDaily(String game, LocalDate date) {
        return dailies.getOrDefault(game, Set.of()).contains(date);
    }

    /** Whether the round is a go at a daily that is finished already. */
    boolean hasDailyOf(Round round) {
        return round.kind() == Round.Kind.DAILY && hasDaily(round.game(), round.date());
    }

    boolean hasEnded(Round round) {
        return contains(round) || hasDailyOf(round);
    }

    void addDailiesTo(Map<String, Set<LocalDate>> all) {
        dailies.forEach((game, dates) ->
                all.computeIfAbsent(game, any -> new HashSet<>()).addAll(dates));
    }

    Scores bests() {
        return bests;
    }
}
