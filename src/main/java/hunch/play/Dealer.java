package hunch.play;

import hunch.core.Deal;
import hunch.core.Lists;
import hunch.core.Moves;
import hunch.core.Multiplayer;
import hunch.core.Round;
import hunch.core.Rules;
import hunch.core.SeededRandom;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** Makes new rounds: their seeds, ids and dates. With a chosen seed, the seeds that follow are repeatable. */
final class Dealer {
    private final TimeAndChance world;
    private final OptionalLong chosenSeed;
    private final Optional<SeededRandom> chosenSeeds;
    private final Set<String> dealtIds = ConcurrentHashMap.newKeySet();

    Dealer(TimeAndChance world, OptionalLong seed) {
        this.world = world;
        this.chosenSeed = seed;
        this.chosenSeeds = seed.isPresent() ? Optional.of(new SeededRandom(seed.getAsLong())) : Optional.empty();
    }

    ZonedDateTime now() {
        return ZonedDateTime.now(world.calendar());
    }

    LocalDate today() {
        return LocalDate.now(world.calendar());
    }

    /** Whoever chose the seed may know the secrets. */
    Round.Kind freshKind() {
        return chosenSeeds.isPresent() ? Round.Kind.PRACTICE : Round.Kind.FREE;
    }

    /** A repeatable sitting must not depend on what earlier ones left behind. */
    boolean mayResume(Round saved) {
        return chosenSeeds.isEmpty() || dealtIds.contains(saved.id());
    }

    long nextSeed() {
        return chosenSeeds
                .orElseGet(() -> new SeededRandom(world.entropy().getAsLong()))
                .nextRoundSeed();
    }

    boolean isRepeatable() {
        return chosenSeed.isPresent();
    }

    /** Seeds for one level alone, so that preparing its rounds ahead of time changes no other round of the sitting. */
    SeededRandom seedsAt(int level) {
        return new SeededRandom(new SeededRandom(chosenSeed.orElseGet(world.entropy())).nextLong() + level);
    }

    Round fresh(String game, String variant) {
        return begin(new Deal(game, variant, nextSeed()), freshKind(), today());
    }

    /** Searches from a random start for a seed that draws the secret, so that one secret has many deals. */
    Deal deal(Rules<?> rules, String variant, Optional<String> secret) {
        Predicate<SeededRandom> wanted = secret.map(chosen -> rules.multiplayer()
                        .flatMap(Multiplayer::secretDraw)
                        .orElseThrow()
                        .giving(variant, chosen))
                .orElse(any -> true);
        SeededRandom seeds = new SeededRandom(nextSeed());
        long seed;
        do {
            seed = seeds.nextRoundSeed();
        } while (!wanted.test(new SeededRandom(seed)));
        return new Deal(rules.id(), variant, seed);
    }

    Round practice(Deal deal) {
        return begin(deal, Round.Kind.PRACTICE, today());
    }

    Round retry(Round finished, int moveIndex) {
        List<String> moves = Lists.plus(finished.moves().subList(0, moveIndex), Moves.redraw(nextSeed()));
        return practice(finished.deal()).with(moves, 0, Optional.empty());
    }

    Round begin(Deal deal, Round.Kind kind, LocalDate date) {
        String id = HexFormat.of().toHexDigits(world.entropy().getAsLong());
        if (chosenSeeds.isPresent()) {
            dealtIds.add(id);
        }
        return new Round(id, deal, kind, date, world.calendar().millis(), List.of(), 0, Optional.empty());
    }
}
