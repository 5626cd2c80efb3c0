package hunch.play;

import hunch.core.Deal;
import hunch.core.Levels;
import hunch.core.Round;
import hunch.store.Store;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Where the player stands among the levels of one game, and the rounds of each level. */
public final class Ladder {
    private final String game;
    private final Levels levels;
    private final Store store;
    private final Dealer dealer;
    private final Map<Integer, LevelSupply> supplies = new ConcurrentHashMap<>();

    /** The ids of this sitting's rounds that changed the level. */
    private final Set<String> turningPoints = ConcurrentHashMap.newKeySet();

    private Optional<LevelProgress> progress = Optional.empty();

    Ladder(String game, Levels levels, Store store, Dealer dealer) {
        this.game = game;
        this.levels = levels;
        this.store = store;
        this.dealer = dealer;
    }

    public int highest() {
        return levels.highest();
    }

    /** The player's own level. The first call reads the history. */
    public int level() {
        return progress().level();
    }

    private synchronized LevelProgress progress() {
        if (progress.isEmpty()) {
            // A repeatable sitting must not depend on what earlier ones left behind.
            progress = Optional.of(dealer.isRepeatable() ? LevelProgress.BEGINNER : fromHistory());
        }
        return progress.get();
    }

    private LevelProgress fromHistory() {
        List<Round> rounds = new ArrayList<>();
        store.history(round -> {
            if (round.game().equals(game)) {
                rounds.add(round);
            }
        });
        rounds.sort(Comparator.comparingLong(Round::startedAt));
        LevelProgress reached = LevelProgress.BEGINNER;
        for (Round round : rounds) {
            reached = reached.after(round, highest());
        }
        return reached;
    }

    /** Has a finished round recorded, and moves the player by it. */
    synchronized RoundEnding following(Round finished, Function<Round, RoundEnding> recording) {
        LevelProgress before = progress();
        RoundEnding ending = recording.apply(finished);
        LevelProgress after = before.after(ending.round(), highest());
        progress = Optional.of(after);
        if (after.level() != before.level()) {
            turningPoints.add(finished.id());
        }
        return ending.with(after.newsSince(before, highest()));
    }

    /** The next deal of a level. It may take a second, unless it was prepared. */
    public Deal deal(int level) {
        return new Deal(game, levels.variant(level), supply(level).take());
    }

    public Round fresh(int level) {
        return dealer.begin(deal(level), dealer.freshKind(), dealer.today()).atLevel(level);
    }

    /** The round for a level picked from a list. One under way comes first: leaving it is no way to avoid a miss. */
    public Round choose(int level) {
        return underWay(store.saves(), level).orElseGet(() -> fresh(level));
    }

    /** Which of these saves {@link #choose} would continue. */
    public Optional<Round> underWay(List<Round> saves, int level) {
        return resumable(saves)
                .filter(saved -> saved.level().getAsInt() == level)
                .findFirst();
    }

    /** The latest round under way at any level, or else a new one at the player's own. */
    Round resume() {
        return resumable(store.saves()).findFirst().orElseGet(() -> fresh(level()));
    }

    private Stream<Round> resumable(List<Round> saves) {
        return saves.stream()
                .filter(saved -> saved.game().equals(game)
                        && isOnTheLadder(saved)
                        && saved.kind() == dealer.freshKind()
                        && dealer.mayResume(saved));
    }

    /** A level that the player chose holds until a round moves them. */
    Round after(Round finished) {
        return fresh(
                isOnTheLadder(finished) && !turningPoints.contains(finished.id())
                        ? finished.level().getAsInt()
                        : level());
    }

    /** A daily has no level, and a round from another release may have one that this one lacks. */
    private boolean isOnTheLadder(Round round) {
        return round.level().stream().anyMatch(level -> level >= 1 && level <= highest());
    }

    /** Looks in the background for the round that a level will need next. */
    public void prepare(int level) {
        supply(level).prepare();
    }

    /** Prepares the player's own level, and returns it. */
    public int prepareOwn() {
        prepare(level());
        return level();
    }

    /** While this round is played, gets ready for the same level and for a step up. */
    void prepareAfter(Round round) {
        if (isOnTheLadder(round)) {
            prepare(round.level().getAsInt());
            prepare(Math.min(highest(), round.level().getAsInt() + 1));
        }
    }

    private LevelSupply supply(int level) {
        return supplies.computeIfAbsent(level, unused -> new LevelSupply(levels, level, dealer.seedsAt(level)));
    }
}
