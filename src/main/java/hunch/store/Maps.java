package hunch.store;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Static methods that merge and trim maps in insertion order. */
final class Maps {
    private Maps() {}

    /** Returns a new map with the entries of both maps, in order. If both have a key, {@code later} wins. */
    static <V> Map<String, V> plus(Map<String, V> earlier, Map<String, V> later) {
        Map<String, V> both = new LinkedHashMap<>(earlier);
        both.putAll(later);
        return both;
    }

    /** Removes the oldest entries from {@code map} until at most {@code most} are left, and returns {@code map}. */
    static <V> Map<String, V> newest(int most, Map<String, V> map) {
        List.copyOf(map.keySet()).subList(0, Math.max(0, map.size() - most)).forEach(map::remove);
        return map;
    }
}
