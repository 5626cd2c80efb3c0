package hunch.games.mastermind.proof;

import hunch.base.Message;
import java.util.List;
import java.util.Locale;

/** The two counts that a row's key pegs give. Most deduction patterns work the same way for both. */
enum Count {
    /** The black key pegs: pegs in the right place. */
    PLACES,
    /** All the key pegs: right colours, wherever they stand. */
    COLOURS;

    List<Fact> claims(Row row) {
        return this == PLACES ? row.places() : row.amounts();
    }

    /** Returns this count for {@code row}: the number of the row's claims that are true. */
    int in(Row row) {
        return this == PLACES ? row.keys().black() : row.total();
    }

    /** Returns the phrase for {@code number} key pegs: "2 in place" or "2 in the code". */
    Message keys(int number) {
        return Message.of(this == PLACES ? "proof.keys.black" : "proof.keys.any", number);
    }

    Message keys(Row row) {
        return keys(in(row));
    }

    /** Returns the phrase that names {@code claims}: "places 1 and 3" or "red twice and green". */
    Message name(List<Fact> claims) {
        return this == PLACES ? Names.places(claims) : Names.amounts(claims);
    }

    /**
     * Returns the message key made of {@code prefix} and this count's name, for a sentence worded differently for each.
     */
    String key(String prefix) {
        return prefix + name().toLowerCase(Locale.ROOT);
    }
}
