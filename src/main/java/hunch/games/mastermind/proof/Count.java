package hunch.games.mastermind.proof;

import hunch.base.Message;
import java.util.List;
import java.util.Locale;

/** The two things that a row's key pegs count. Most patterns read the same for both. */
enum Count {
    /** The black key pegs: pegs in the right place. */
    PLACES,
    /** All the key pegs: right colours, wherever they stand. */
    COLOURS;

    List<Fact> claims(Row row) {
        return this == PLACES ? row.places() : row.amounts();
    }

    /** How many of the row's claims are true. */
    int in(Row row) {
        return this == PLACES ? row.keys().black() : row.total();
    }

    /** "2 in place", or "2 in the code". */
    Message keys(int number) {
        return Message.of(this == PLACES ? "proof.keys.black" : "proof.keys.any", number);
    }

    Message keys(Row row) {
        return keys(in(row));
    }

    /** "places 1 and 3", or "red twice and green". */
    Message name(List<Fact> claims) {
        return this == PLACES ? Names.places(claims) : Names.amounts(claims);
    }

    /** The key of a sentence that each count words in its own way. */
    String key(String prefix) {
        return prefix + name().toLowerCase(Locale.ROOT);
    }
}
