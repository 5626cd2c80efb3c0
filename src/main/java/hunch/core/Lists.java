package hunch.core;

import java.util.ArrayList;
import java.util.List;

/** Changed copies of immutable lists, which the JDK lacks. */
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
}
