package hunch.play;

import hunch.core.Deal;
import java.util.List;
import java.util.Optional;

/** Where the player asked to start. */
public sealed interface Request {
    record Menu() implements Request {}

    /** A game at one of these variants. With several, or none, the player chooses or continues a saved round. */
    record Rounds(String game, List<String> variants) implements Request {
        public boolean namesVariant() {
            return variants.size() == 1;
        }
    }

    record RolesSwapped(String game, String variant) implements Request {}

    record Daily(Optional<String> game) implements Request {}

    record Coded(Deal deal) implements Request {}
}
