package hunch.store;

import hunch.core.Round;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The latest few round ids, oldest first. */
final class RecentIds {
    private final Set<String> ids = new LinkedHashSet<>();

    void add(String id) {
        ids.remove(id);
        ids.add(id);
        if (ids.size() > Limits.RECENT_IDS) {
            ids.remove(ids.iterator().next());
        }
    }

    boolean contains(Round round) {
        return ids.contains(round.id());
    }

    List<String> toList() {
        return List.copyOf(ids);
    }
}
