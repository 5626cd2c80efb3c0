package hunch.play;

import hunch.core.Catalog;
import hunch.core.Deal;
import hunch.core.GameKit;
import hunch.core.Message;
import hunch.core.Result;
import hunch.core.Round;
import hunch.core.Rules;
import hunch.core.Setting;
import hunch.play.records.Backups;
import hunch.play.records.Records;
import hunch.play.records.Reviews;
import hunch.store.Store;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongSupplier;

/** One run of the program, and a front end's one way in. It decides which round a wish leads to, and opens it. */
public final class PlaySession {
    private final Catalog catalog;
    private final Store store;
    private final Preferences preferences;
    private final LongSupplier nanos;
    private final Dealer dealer;
    private final GameCodes codes;
    private final Training training;
    private final Map<String, Ladder> ladders = new HashMap<>();
    private volatile Optional<ActiveRound<?>> current = Optional.empty();

    /**
     * @param seed makes the sitting repeatable, and so its rounds practice
     * @param flags the settings that the command line overrides
     */
    public PlaySession(
            Catalog catalog, Store store, TimeAndChance world, OptionalLong seed, Map<Setting, String> flags) {
        this.catalog = catalog;
        this.store = store;
        this.preferences = new Preferences(store, flags);
        this.nanos = world.nanos();
        this.dealer = new Dealer(world, seed);
        this.codes = new GameCodes(catalog);
        this.training = new Training(records(), reviews(), dealer);
        for (GameKit<?> kit : catalog.kits()) {
            kit.levels().ifPresent(levels -> ladders.put(kit.id(), new Ladder(kit.id(), levels, store, dealer)));
        }
    }

    public Catalog catalog() {
        return catalog;
    }

    public Preferences preferences() {
        return preferences;
    }

    public GameCodes codes() {
        return codes;
    }

    public DailyRounds dailies() {
        return new DailyRounds(catalog, store, dealer);
    }

    public Records records() {
        return new Records(catalog, store);
    }

    public WithOthers withOthers() {
        return new WithOthers(catalog, dealer, codes, nanos);
    }

    public Reviews reviews() {
        return new Reviews(catalog, store);
    }

    public Training training() {
        return training;
    }

    /** Empty for a game without levels. */
    public Optional<Ladder> ladder(String game) {
        return Optional.ofNullable(ladders.get(game));
    }

    public Lessons lessons() {
        return new Lessons(catalog, store);
    }

    public Backups backups() {
        return new Backups(store);
    }

    /** What has gone wrong with the files, and was not told yet. */
    public List<Message> takeNotices() {
        return store.takeNotices();
    }

    public LocalDate today() {
        return dealer.today();
    }

    /** When a round began, to the minute, by the player's clock as it is set now. */
    public LocalTime timeOfDay(Round round) {
        return LocalTime.ofInstant(
                        Instant.ofEpochMilli(round.startedAt()), dealer.now().getZone())
                .truncatedTo(ChronoUnit.MINUTES);
    }

    public String lastVariant(Rules<?> rules) {
        return store.lastVariant(rules.id()).orElse(rules.defaultVariant());
    }

    /** The rounds to offer for continuing, the latest first. */
    public List<Round> saves() {
        return store.saves().stream().filter(dealer::mayResume).toList();
    }

    public Opening answer(Request request) {
        if (request instanceof Request.Rounds rounds) {
            return answer(rounds.game(), rounds.variants());
        }
        if (request instanceof Request.Daily daily) {
            return daily.game()
                    .<Opening>map(game -> new Opening.StartRound(dailies().today(game)))
                    .orElseGet(Opening.ShowDailies::new);
        }
        if (request instanceof Request.NewMatch match) {
            return match.players()
                    .<Opening>map(players -> new Opening.StartMatch(
                            match.game(), MatchPlan.numbered(match.variant(), players, match.rounds())))
                    .orElseGet(() -> new Opening.AskPlayers(match.game(), match.variant(), match.rounds()));
        }
        if (request instanceof Request.AtLevel wanted) {
            Ladder ladder = ladder(wanted.game()).orElseThrow();
            return new Opening.StartRound(wanted.level().map(ladder::fresh).orElseGet(ladder::resume));
        }
        return request instanceof Request.Coded coded ? new Opening.StartRound(coded(coded.deal())) : (Opening) request;
    }

    /** A request that names its variant opens straight on a new round, and a saved one waits in the menu. */
    private Opening answer(String game, List<String> variants) {
        if (variants.size() == 1) {
            return new Opening.StartRound(fresh(game, variants.get(0)));
        }
        Opening.AskVariant ask = new Opening.AskVariant(game, variants);
        return saves().stream()
                .filter(saved ->
                        saved.game().equals(game) && (variants.isEmpty() || variants.contains(saved.variant())))
                .findFirst()
                .<Opening>map(saved -> new Opening.OfferSave(saved, Stake.ofDeclining(catalog.kit(game), saved), ask))
                .orElse(ask);
    }

    /** The player does not want the saved round. */
    public Opening.AskVariant decline(Opening.OfferSave offer) {
        if (offer.ifDeclined() != Stake.KEPT) {
            open(catalog.kit(offer.saved().game()), offer.saved()).giveUp();
        }
        return offer.afterwards();
    }

    /** The round for a variant picked from a list. One under way comes first: leaving it is no way to avoid a loss. */
    public Round choose(String game, String variant) {
        return underWay(saves(), game, variant).orElseGet(() -> fresh(game, variant));
    }

    /** Which of these saves {@link #choose} would continue. */
    public Optional<Round> underWay(List<Round> saves, String game, String variant) {
        return saves.stream()
                .filter(saved -> saved.kind() == dealer.freshKind())
                .filter(saved -> saved.game().equals(game) && saved.variant().equals(variant))
                .findFirst();
    }

    public Round fresh(String game, String variant) {
        return dealer.fresh(game, variant);
    }

    /** The round that a yes to "Play again?" leads to. */
    public Round again(Round finished) {
        return training.drillOf(finished)
                .map(training::start)
                .or(() -> ladder(finished.game()).map(ladder -> ladder.after(finished)))
                .orElseGet(() -> fresh(finished.game(), finished.variant()));
    }

    /** An empty analysis board, at the variant that was played last. */
    public Opening.ShowAnalysis analysis(Rules<?> rules) {
        return new Opening.ShowAnalysis(rules.id(), lastVariant(rules), List.of());
    }

    /** The round of a game code. */
    public Round coded(Deal deal) {
        return dailies().matching(deal).orElseGet(() -> dealer.practice(deal));
    }

    /** A finished round, cut back to just before one of its moves, with a fresh secret that fits up to there. */
    public Round retry(Round finished, int moveIndex) {
        return dealer.retry(finished, moveIndex);
    }

    /** The games in which the computer can be the guesser, each at the variant that was played last. */
    public List<Opening.StartCodebreaker> codebreakers() {
        List<Opening.StartCodebreaker> found = new ArrayList<>();
        for (GameKit<?> kit : catalog.coached()) {
            String variant = lastVariant(kit.rules());
            if (kit.coach().codebreaker(variant).isPresent()) {
                found.add(new Opening.StartCodebreaker(kit.id(), variant));
            }
        }
        return found;
    }

    /** Opens a round with its clock stopped. */
    public <S> ActiveRound<S> open(GameKit<S> kit, Round round) {
        Optional<Ladder> ladder = ladder(kit.id());
        ladder.ifPresent(levels -> levels.prepareAfter(round));
        ActiveRound<S> active = new ActiveRound<>(kit, round, new StoringKeeper(kit, store, codes, ladder), nanos);
        current = Optional.of(active);
        return active;
    }

    /** Does ahead of time, on any thread, what is slow only the first time and would hold up a key. */
    public void warmUp() {
        store.startReading();
        for (GameKit<?> kit : catalog.kits()) {
            // This loads the time zones, lists the variants and links a record's equals.
            Deal deal = Deal.daily(kit.rules(), today());
            if (!codes.decode(codes.encode(deal)).equals(Result.accept(deal))) {
                throw new IllegalStateException("game code of " + deal);
            }
        }
    }

    /** Stops the open round's clock and saves it, from any thread. Returns what starts the clock again. */
    public Runnable pause() {
        Optional<ActiveRound<?>> stopped = current.filter(ActiveRound::stopClock);
        return () -> stopped.ifPresent(ActiveRound::startClock);
    }
}
