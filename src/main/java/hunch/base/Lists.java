package hunch.base;

import java.util.ArrayList;
import java.util.List;

/** What Java 17's lists lack. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> plus(List<T> list, T last) {
        List<T> longer = new ArrayList<>(list);
        longer.add(last);
        return List.copyOf(longer);
    }

    public static <T> T last(List<T> list) {
        return list.get(list.size() - 1);
    }

    /** Returns the last {@code count} items, or all of a shorter list. */
    public static <T> List<T> last(List<T> list, int count) {
        return list.subList(Math.max(0, list.size() - count), list.size());
    }

    /** The item so many steps from this one, going round the ends. */
    public static <T> T stepFrom(List<T> ring, T item, int steps) {
        return ring.get(Math.floorMod(ring.indexOf(item) + steps, ring.size()));
    }
}
