package hunch.play;

import hunch.core.Codebreaker;
import hunch.core.Deal;
import hunch.core.Round;
import java.util.List;
import java.util.Optional;

/** Where the player asked to start. {@link PlaySession#answer} says what follows from it. */
public sealed interface Request {
    record Menu() implements Request {}

    record Learn() implements Request {}

    /** A game at one of these variants. With several, or none, the player chooses or continues a saved round. */
    record Rounds(String game, List<String> variants) implements Request {}

    /** A game that has levels: a new round at this one, or else wherever the player stands. */
    record AtLevel(String game, Optional<Integer> level) implements Request {}

    record RolesSwapped(String game, String variant) implements Request {}

    record Daily(Optional<String> game) implements Request {}

    record Coded(Deal deal) implements Request {}

    /** Without a number of players, they are asked who they are. */
    record NewMatch(String game, String variant, Optional<Integer> players, int rounds) implements Request {}

    /** A round that the session has dealt already, such as a past daily. */
    record Dealt(Round round) implements Request {}

    record Reviewed(Round round) implements Request {}

    /** A game played away from the program, with the rows that it has so far. */
    record Analysis(String game, String variant, List<Codebreaker.Exchange> rows) implements Request {}
}
