package hunch.store;

import hunch.core.Round;
import java.util.Arrays;

/** Where the rounds of the history stand, in the order of the file, at 24 bytes a round. */
final class Places {
    private long[] ids = new long[64];
    private long[] startedAt = new long[64];
    private int[] starts = new int[64];
    private int[] ends = new int[64];
    private int size;

    /** The offsets fit an {@code int} because a history past {@link Limits#HISTORY_BYTES} is not read. */
    void add(Round round, long start, long end) {
        if (size == ids.length) {
            int capacity = size + size / 2;
            ids = Arrays.copyOf(ids, capacity);
            startedAt = Arrays.copyOf(startedAt, capacity);
            starts = Arrays.copyOf(starts, capacity);
            ends = Arrays.copyOf(ends, capacity);
        }
        ids[size] = IdSet.number(round.id());
        startedAt[size] = round.startedAt();
        starts[size] = Math.toIntExact(start);
        ends[size] = Math.toIntExact(end);
        size++;
    }

    long start(int place) {
        return starts[place];
    }

    long end(int place) {
        return ends[place];
    }

    boolean holds(int place, Round round) {
        return ids[place] == IdSet.number(round.id());
    }

    /** Of two rounds begun in the same millisecond, the later line comes first. */
    int[] newestFirst() {
        // The file is nearly in order already, which this stable sort takes in close to linear time.
        Integer[] order = new Integer[size];
        Arrays.setAll(order, index -> size - 1 - index);
        Arrays.sort(order, (one, other) -> Long.compare(startedAt[other], startedAt[one]));
        return Arrays.stream(order).mapToInt(Integer::intValue).toArray();
    }
}
