package hunch.play.round;

import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.core.Deal;
import hunch.core.Levels;
import hunch.core.Round;
import hunch.store.Store;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tracks the player's level in one game, and deals the rounds of each level. */
public final class Ladder {
    /** The number of already seen deals in a row after which a level is taken to have no new ones. */
    private static final int MAX_REPEATS = 500;

    private final String gameId;
    private final Levels levels;
    private final Store store;
    private final Dealer dealer;

    Ladder(String gameId, Levels levels, Store store, Dealer dealer) {
        this.gameId = gameId;
        this.levels = levels;
        this.store = store;
        this.dealer = dealer;
    }

    public int highest() {
        return levels.highest();
    }

    /** Returns the player's current level, which is computed from the history. */
    public int level() {
        return progress(finished()).level();
    }

    private List<Round> finished() {
        return store.history().rounds().stream()
                .filter(round -> round.gameId().equals(gameId) && dealer.mayResume(round))
                .sorted(Comparator.comparingLong(Round::startedAt))
                .toList();
    }

    private LevelProgress progress(List<Round> rounds) {
        LevelProgress reached = LevelProgress.BEGINNER;
        for (Round round : rounds) {
            reached = reached.after(round, highest());
        }
        return reached;
    }

    private LevelProgress progressWithout(Round round) {
        return progress(finished().stream()
                .filter(other -> !other.id().equals(round.id()))
                .toList());
    }

    /**
     * Returns a message on how the round just {@code recorded} changed the player's level or brought the next nearer.
     */
    Optional<Message> newsOf(Round recorded) {
        return progress(finished()).newsSince(progressWithout(recorded), highest());
    }

    /**
     * Deals a round of {@code level} that the player has not seen, or a repeat if none is found. It may take a second.
     */
    public Round fresh(int level) {
        List<Deal> met = finished().stream().map(Round::deal).toList();
        Deal deal = findNewDeal(met, level).orElseGet(() -> search(level, dealer.nextSeedsAt(level)));
        return dealer.begin(deal, dealer.freshKind(), dealer.today()).atLevel(level);
    }

    /**
     * Returns a different deal for each level in {@code wanted}, in order. The list stops early if a level has no more
     * deals. The search runs on every core.
     */
    public List<Deal> different(List<Integer> wanted, DoubleConsumer progress) {
        List<SeededRandom> seeds = wanted.stream().map(dealer::nextSeedsAt).toList();
        AtomicInteger done = new AtomicInteger();
        List<Deal> found = IntStream.range(0, wanted.size())
                .parallel()
                .mapToObj(index -> {
                    Deal deal = search(wanted.get(index), seeds.get(index));
                    progress.accept((double) done.incrementAndGet() / wanted.size());
                    return deal;
                })
                .toList();
        List<Deal> deals = new ArrayList<>();
        for (int index = 0; index < found.size(); index++) {
            Optional<Deal> deal = isNew(found.get(index), deals)
                    ? Optional.of(found.get(index))
                    : findNewDeal(deals, wanted.get(index));
            if (deal.isEmpty()) {
                break;
            }
            deals.add(deal.get());
        }
        return deals;
    }

    private Optional<Deal> findNewDeal(List<Deal> others, int level) {
        return Stream.generate(() -> search(level, dealer.nextSeedsAt(level)))
                .limit(MAX_REPEATS)
                .filter(deal -> isNew(deal, others))
                .findFirst();
    }

    private boolean isNew(Deal deal, List<Deal> others) {
        return others.stream()
                .noneMatch(other -> other.variant().equals(deal.variant()) && levels.areAlike(deal, other));
    }

    private Deal search(int level, SeededRandom seeds) {
        return new Deal(levels.variant(level), dealer.firstSafeSeed(() -> levels.findSeed(level, seeds)));
    }

    /** Returns the saved round of {@code level}, so that leaving cannot avoid a miss, or else a new round. */
    public Round choose(int level) {
        return savedRound(store.saves().latest(), level).orElseGet(() -> fresh(level));
    }

    /** Returns the round among {@code saves} that {@link #choose} would continue. */
    public Optional<Round> savedRound(List<Round> saves, int level) {
        return resumable(saves)
                .filter(saved -> saved.level().getAsInt() == level)
                .findFirst();
    }

    /** Returns the latest saved round of any level, or else a new round at the player's level. */
    public Round resume() {
        return resumable(store.saves().latest()).findFirst().orElseGet(() -> fresh(level()));
    }

    private Stream<Round> resumable(List<Round> saves) {
        return saves.stream()
                .filter(saved -> saved.gameId().equals(gameId)
                        && isOnTheLadder(saved)
                        && saved.kind() == dealer.freshKind()
                        && dealer.mayResume(saved));
    }

    /**
     * Deals the round that follows {@code finished}, at the same level. If {@code finished} changed the player's level
     * or had no level, the player's level is used.
     */
    Round after(Round finished) {
        int own = level();
        return fresh(
                isOnTheLadder(finished) && own == progressWithout(finished).level()
                        ? finished.level().getAsInt()
                        : own);
    }

    /** Returns whether {@code round} has a level that this release knows. A daily has no level. */
    private boolean isOnTheLadder(Round round) {
        return round.level().stream().anyMatch(level -> level >= 1 && level <= highest());
    }
}
