package hunch.play.round;

import hunch.base.Lists;
import hunch.base.SeededRandom;
import hunch.core.Deal;
import hunch.core.Game;
import hunch.core.Moves;
import hunch.core.Round;
import hunch.core.State;
import hunch.core.Variant;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/** Makes new rounds: their seeds, ids and dates. With a chosen seed, the seeds that follow are repeatable. */
public final class Dealer {
    private final Clocks clocks;
    private final Spoilers spoilers;
    private final OptionalLong chosenSeed;
    private final Optional<SeededRandom> chosenSeeds;
    private final Set<String> dealtIds = ConcurrentHashMap.newKeySet();
    private final Map<Integer, SeededRandom> levelSeeds = new HashMap<>();

    public Dealer(Clocks clocks, OptionalLong seed, Spoilers spoilers) {
        this.clocks = clocks;
        this.spoilers = spoilers;
        this.chosenSeed = seed;
        this.chosenSeeds = seed.isPresent() ? Optional.of(new SeededRandom(seed.getAsLong())) : Optional.empty();
    }

    public LongSupplier nanos() {
        return clocks.nanos();
    }

    public ZonedDateTime now() {
        return ZonedDateTime.now(clocks.calendar());
    }

    public LocalDate today() {
        return LocalDate.now(clocks.calendar());
    }

    /** Returns the kind of a new round. With a chosen seed it is practice, since the player may know the secret. */
    Round.Kind freshKind() {
        return chosenSeeds.isPresent() ? Round.Kind.PRACTICE : Round.Kind.FREE;
    }

    /**
     * Returns whether this run may use the stored round {@code saved}. A run with a chosen seed uses only rounds that
     * it dealt itself, so that it stays repeatable.
     */
    public boolean mayResume(Round saved) {
        return chosenSeeds.isEmpty() || dealtIds.contains(saved.id());
    }

    public long nextSeed() {
        SeededRandom seeds =
                chosenSeeds.orElseGet(() -> new SeededRandom(clocks.entropy().getAsLong()));
        return firstSafeSeed(seeds::nextRoundSeed);
    }

    /** Returns the first of {@code seeds} that is not an unplayed daily's. Only a chosen seed can lead to one. */
    long firstSafeSeed(LongSupplier seeds) {
        return LongStream.generate(seeds)
                .filter(seed ->
                        chosenSeed.isEmpty() || spoilers.unplayedDaily(seed).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    /** Returns a generator of candidate seeds for the next round of {@code level}. Each level has its own sequence. */
    synchronized SeededRandom nextSeedsAt(int level) {
        SeededRandom starts = levelSeeds.computeIfAbsent(
                level,
                unused ->
                        new SeededRandom(new SeededRandom(chosenSeed.orElseGet(clocks.entropy())).nextLong() + level));
        return new SeededRandom(starts.nextLong());
    }

    Round fresh(Variant<?> variant) {
        return begin(new Deal(variant, nextSeed()), freshKind(), today());
    }

    /**
     * Returns a deal that has {@code secret}, or a random deal if it is empty. The search for a seed starts at random,
     * so the same secret gives different game codes.
     */
    public <S extends State<S>> Deal deal(Game<S> game, Variant<?> variant, Optional<String> secret) {
        Predicate<SeededRandom> wanted = secret.map(chosen -> game.secrets()
                        .orElseThrow()
                        .drawsSecret(game.typedVariant(variant).blank(), chosen))
                .orElse(any -> true);
        SeededRandom seeds = new SeededRandom(nextSeed());
        return new Deal(variant, firstSafeSeed(() -> search(seeds, wanted)));
    }

    private static long search(SeededRandom seeds, Predicate<SeededRandom> wanted) {
        long seed;
        do {
            seed = seeds.nextRoundSeed();
        } while (!wanted.test(new SeededRandom(seed)));
        return seed;
    }

    public Round practice(Deal deal) {
        return begin(deal, Round.Kind.PRACTICE, today());
    }

    /** Creates a practice round that starts after {@code moves}, with the secret or the dice to come drawn again. */
    public Round retry(Deal deal, List<String> moves) {
        return practice(deal).with(Lists.plus(moves, Moves.redraw(nextSeed())), 0, Optional.empty());
    }

    public Round begin(Deal deal, Round.Kind kind, LocalDate date) {
        String id = HexFormat.of().toHexDigits(clocks.entropy().getAsLong());
        if (chosenSeeds.isPresent()) {
            dealtIds.add(id);
        }
        return Round.begin(id, deal, kind, date, clocks.calendar().millis());
    }
}
