package hunch.store;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Joins maps. */
final class Maps {
    private Maps() {}

    /** The entries of both maps in their order. Where both have a key, the later map wins. */
    static <V> Map<String, V> plus(Map<String, V> earlier, Map<String, V> later) {
        Map<String, V> both = new LinkedHashMap<>(earlier);
        both.putAll(later);
        return both;
    }

    /** Drops the entries that were added first, until no more than so many are left. Returns the map. */
    static <V> Map<String, V> newest(int most, Map<String, V> map) {
        List.copyOf(map.keySet()).subList(0, Math.max(0, map.size() - most)).forEach(map::remove);
        return map;
    }
}
