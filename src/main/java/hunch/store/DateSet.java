package hunch.store;

import hunch.store.json.Flaw;
import hunch.store.json.Json;
import hunch.store.json.JsonObject;
import java.time.LocalDate;
import java.util.BitSet;
import java.util.HexFormat;

/** A set of dates from 1970 on, one bit for each, so that years of them are as quick to read and write as a week. */
final class DateSet {
    /** Stored in blocks, so that one date from a wrong clock does not bring centuries of zeros with it. */
    private static final int BLOCK_DAYS = 512;

    private static final int BLOCK_BYTES = BLOCK_DAYS / Byte.SIZE;

    private final BitSet days = new BitSet();

    /** Reads an object that maps the first date of each block to its bits in hexadecimal, lowest first. */
    static DateSet read(JsonObject json, String field) throws Flaw {
        DateSet dates = new DateSet();
        JsonObject blocks = json.object(field);
        for (String firstDate : blocks.fields().keySet()) {
            int first = day(Fields.date(firstDate, field));
            String hex = blocks.text(firstDate);
            if (first % BLOCK_DAYS != 0 || hex.length() > 2 * BLOCK_BYTES) {
                throw Flaw.inField(field);
            }
            try {
                byte[] block = HexFormat.of().parseHex(hex);
                byte[] placed = new byte[first / Byte.SIZE + block.length];
                System.arraycopy(block, 0, placed, first / Byte.SIZE, block.length);
                dates.days.or(BitSet.valueOf(placed));
            } catch (IllegalArgumentException notHexadecimal) {
                throw Flaw.inField(field);
            }
        }
        return dates;
    }

    Json toJson() {
        JsonObject blocks = JsonObject.EMPTY;
        int day = days.nextSetBit(0);
        while (day >= 0) {
            int first = day - day % BLOCK_DAYS;
            String hex =
                    HexFormat.of().formatHex(days.get(first, first + BLOCK_DAYS).toByteArray());
            blocks = blocks.with(LocalDate.ofEpochDay(first).toString(), hex);
            day = days.nextSetBit(first + BLOCK_DAYS);
        }
        return blocks;
    }

    void add(LocalDate date) {
        days.set(day(date));
    }

    void addAll(DateSet other) {
        days.or(other.days);
    }

    boolean contains(LocalDate date) {
        return days.get(day(date));
    }

    /** The length of the run of consecutive dates that holds the first one on or after this. */
    int runFrom(LocalDate date) {
        int day = days.nextSetBit(day(date));
        return day < 0 ? 0 : days.nextClearBit(day) - days.previousClearBit(day) - 1;
    }

    int longestRun() {
        int longest = 0;
        for (int day = days.nextSetBit(0); day >= 0; day = days.nextSetBit(days.nextClearBit(day))) {
            longest = Math.max(longest, days.nextClearBit(day) - day);
        }
        return longest;
    }

    private static int day(LocalDate date) {
        return (int) Math.max(0, date.toEpochDay());
    }
}
