package hunch.base;

import java.util.ArrayList;
import java.util.List;

/** List operations that Java 17 lacks. */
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

    /** Returns the element {@code steps} places after {@code item} in {@code ring}, wrapping around at either end. */
    public static <T> T stepFrom(List<T> ring, T item, int steps) {
        return ring.get(Math.floorMod(ring.indexOf(item) + steps, ring.size()));
    }
}
