package hunch.play;

import hunch.core.Deal;
import java.util.List;
import java.util.Optional;

/**
 * Where the player asked to start. {@link PlaySession#answer} says what follows from it. An {@link Opening} is a
 * request too: one that leaves nothing to decide.
 */
public sealed interface Request
        permits Opening, Request.Rounds, Request.AtLevel, Request.Daily, Request.Coded, Request.NewMatch {

    /** A game at one of these variants. With several, or none, the player chooses or continues a saved round. */
    record Rounds(String game, List<String> variants) implements Request {}

    /** A game that has levels: a new round at this one, or else wherever the player stands. */
    record AtLevel(String game, Optional<Integer> level) implements Request {}

    record Daily(Optional<String> game) implements Request {}

    record Coded(Deal deal) implements Request {}

    /** Without a number of players, they are asked who they are. */
    record NewMatch(String game, String variant, Optional<Integer> players, int rounds) implements Request {}
}
