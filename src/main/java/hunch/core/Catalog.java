package hunch.core;

import java.util.List;
import java.util.Optional;

/** The games on offer. */
public record Catalog(List<GameKit<?>> kits) {
    Optional<GameKit<?>> find(String game) {
        for (GameKit<?> kit : kits) {
            if (kit.id().equals(game)) {
                return Optional.of(kit);
            }
        }
        return Optional.empty();
    }

    /** The kit of a game that is known to exist. */
    public GameKit<?> kit(String game) {
        return find(game).orElseThrow();
    }

    public boolean has(String game, String variant) {
        Optional<GameKit<?>> kit = find(game);
        return kit.isPresent() && kit.get().rules().has(variant);
    }

    /** The games that have a coach. */
    public List<GameKit<?>> coached() {
        return kits.stream().filter(GameKit::isCoached).toList();
    }
}
