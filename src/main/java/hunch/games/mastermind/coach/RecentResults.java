package hunch.games.mastermind.coach;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Remembers the latest results of slow work. Threads may share it. */
final class RecentResults<K, V> {
    /** Room for every question of a few reviews. */
    private static final int CAPACITY = 128;

    private final Map<K, V> leastRecentFirst = new LinkedHashMap<>();

    /** The work runs outside the lock, so no thread waits for another's; at worst both do the same. */
    V get(K question, Supplier<V> work) {
        V known = recall(question);
        V result = known != null ? known : work.get();
        remember(question, result);
        return result;
    }

    private synchronized @Nullable V recall(K question) {
        return leastRecentFirst.get(question);
    }

    private synchronized void remember(K question, V result) {
        leastRecentFirst.remove(question);
        leastRecentFirst.put(question, result);
        if (leastRecentFirst.size() > CAPACITY) {
            leastRecentFirst.remove(leastRecentFirst.keySet().iterator().next());
        }
    }
}
