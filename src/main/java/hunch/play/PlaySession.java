package hunch.play;

import hunch.base.Result;
import hunch.core.Catalog;
import hunch.core.Setting;
import hunch.play.codes.Chat;
import hunch.play.codes.ChatReader;
import hunch.play.codes.DayCodes;
import hunch.play.codes.GameCodes;
import hunch.play.codes.ResultCodes;
import hunch.play.friends.Duels;
import hunch.play.friends.Friends;
import hunch.play.friends.League;
import hunch.play.friends.Shares;
import hunch.play.learn.Drills;
import hunch.play.learn.Lessons;
import hunch.play.progress.FinishedRounds;
import hunch.play.progress.Trends;
import hunch.play.review.Reviews;
import hunch.play.round.Clocks;
import hunch.play.round.Dealer;
import hunch.play.round.Rounds;
import hunch.play.round.Spoilers;
import hunch.play.settings.ActiveSettings;
import hunch.play.today.DailyRounds;
import hunch.store.Store;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Predicate;

/** One run of the program. It holds the services that a front end calls. */
public final class PlaySession {
    private final Catalog catalog;
    private final Store store;
    private final Spoilers spoilers;
    private final Dealer dealer;
    private final ActiveSettings settings;
    private final GameCodes codes;
    private final DayCodes dayCodes;
    private final FinishedRounds finishedRounds;
    private final Reviews reviews;
    private final DailyRounds dailies;

    private final Rounds rounds;
    private final Friends friends;

    /**
     * @param seed a seed that makes the run repeatable; if it is present, new rounds are practice
     * @param flags the settings that the command line overrides
     */
    public PlaySession(Catalog catalog, Store store, Clocks clocks, OptionalLong seed, Map<Setting, String> flags) {
        this.catalog = catalog;
        this.store = store;
        this.spoilers = new Spoilers(catalog, store, clocks.calendar());
        this.dealer = new Dealer(clocks, seed, spoilers);
        this.settings = new ActiveSettings(store, flags);
        this.codes = new GameCodes(catalog);
        this.dayCodes = new DayCodes(catalog);
        this.finishedRounds = new FinishedRounds(catalog, store);
        this.reviews = new Reviews(catalog, store);
        this.dailies = new DailyRounds(catalog, store, dealer, spoilers, reviews);
        this.rounds = new Rounds(catalog, store, dealer, spoilers, settings);

        this.friends = new Friends(catalog, store, dealer, codes);
    }

    public Catalog catalog() {
        return catalog;
    }

    public Store store() {
        return store;
    }

    public ActiveSettings settings() {
        return settings;
    }

    public GameCodes codes() {
        return codes;
    }

    public ResultCodes resultCodes() {
        return new ResultCodes(codes);
    }

    public DayCodes dayCodes() {
        return dayCodes;
    }

    /** Reads the codes in {@code text}, or rejects a text that is past a limit. */
    public Result<Chat> chat(String text) {
        return chat(text, code -> false);
    }

    /** Reads the codes in {@code text}. A code for which {@code isKept} holds counts only where it is signed. */
    public Result<Chat> chat(String text, Predicate<String> isKept) {
        return new ChatReader(codes, dayCodes).read(text, isKept);
    }

    public Duels duels() {
        return new Duels(catalog, store, dailies, spoilers, dealer);
    }

    public Shares shares() {
        return new Shares(duels(), resultCodes(), dayCodes);
    }

    public League league() {
        return new League(catalog, store, dayCodes, spoilers, settings);
    }

    public Destinations destinations() {
        return new Destinations(this);
    }

    public Rounds rounds() {
        return rounds;
    }

    public DailyRounds dailies() {
        return dailies;
    }

    public Spoilers spoilers() {
        return spoilers;
    }

    public FinishedRounds finishedRounds() {
        return finishedRounds;
    }

    public Reviews reviews() {
        return reviews;
    }

    public Trends trends() {
        return new Trends(reviews);
    }

    public Drills drills() {
        return new Drills(catalog, store, trends(), rounds, dealer);
    }

    public Lessons lessons() {
        return new Lessons(catalog, store);
    }

    public Friends friends() {
        return friends;
    }

    public LocalDate today() {
        return dealer.today();
    }

    public ZoneId zone() {
        return dealer.now().getZone();
    }
}
