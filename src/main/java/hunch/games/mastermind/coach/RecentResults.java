package hunch.games.mastermind.coach;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Remembers the latest results of slow work. Threads may share it. */
final class RecentResults<K, V> {
    /** Room for every question of a few reviews. */
    private static final int CAPACITY = 128;

    private final Map<K, V> results = Collections.synchronizedMap(new LinkedHashMap<>(CAPACITY, 1, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
            return size() > CAPACITY;
        }
    });

    /** The work runs outside the lock, so no thread waits for another's; at worst both do the same. */
    V get(K question, Supplier<V> work) {
        V result = results.get(question);
        if (result == null) {
            result = work.get();
            results.put(question, result);
        }
        return result;
    }
}
