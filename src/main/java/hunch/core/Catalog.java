package hunch.core;

import java.util.List;
import java.util.Optional;

/** The games on offer, in the order in which they are listed. */
public record Catalog(List<Game<?>> games) {
    public Optional<Game<?>> find(String gameId) {
        return games.stream().filter(game -> game.id().equals(gameId)).findFirst();
    }

    /** Finds a variant by its stored ids. Returns empty if this release lacks the game or the variant. */
    public Optional<Variant<?>> variant(String gameId, String variantId) {
        return find(gameId).flatMap(game -> game.variants().find(variantId));
    }

    public Game<?> gameOf(Variant<?> variant) {
        return find(variant.gameId()).orElseThrow();
    }

    public Game<?> gameOf(Round round) {
        return gameOf(round.variant());
    }
}
