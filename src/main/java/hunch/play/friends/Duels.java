package hunch.play.friends;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.Result;
import hunch.core.Catalog;
import hunch.core.Deal;
import hunch.core.Game;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.State;
import hunch.play.codes.Chat;
import hunch.play.codes.ChatReader;
import hunch.play.codes.DayCodes;
import hunch.play.codes.GameCodes;
import hunch.play.round.Dealer;
import hunch.play.round.Spoilers;
import hunch.play.today.DailyRounds;
import hunch.store.Store;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Compares rounds of one deal that were played separately: by friends who swap codes, or by the player and the coach.
 * This class stores nothing.
 */
public final class Duels {
    static final Message YOU = Message.of("duel.you");
    private static final Message FRIEND = Message.of("duel.friend");

    private final Catalog catalog;
    private final Store store;
    private final GameCodes codes;
    private final DailyRounds dailies;
    private final Spoilers spoilers;
    private final Dealer dealer;

    /** The content of a code that a friend sent: a deal and, for a result code, the friend's finished round. */
    public record Invitation(Deal deal, Optional<Round> result) {}

    public Duels(Catalog catalog, Store store, DailyRounds dailies, Spoilers spoilers, Dealer dealer) {
        this.catalog = catalog;
        this.store = store;
        this.codes = new GameCodes(catalog);
        this.dailies = dailies;
        this.spoilers = spoilers;
        this.dealer = dealer;
    }

    /**
     * Reads a game code or a result code, alone or within a longer text. If both are there, the result code is used.
     */
    public Result<Invitation> read(String typed) {
        return decode(typed).then(this::unlessSpoiling);
    }

    /**
     * Rejects an invitation that uses an unplayed daily's seed in another variant, since the two may have the same
     * secret or dice.
     */
    private Result<Invitation> unlessSpoiling(Invitation invitation) {
        return spoilers.unplayedDaily(invitation.deal().seed())
                .filter(daily -> !daily.deal().equals(invitation.deal()))
                .map(daily -> spoilers.<Invitation>playFirst(daily))
                .orElseGet(() -> Result.accept(invitation));
    }

    private Result<Invitation> decode(String typed) {
        return new ChatReader(codes, new DayCodes(catalog))
                .read(typed, code -> false)
                .map(Chat::last)
                .then(last -> last.result()
                        .map(result -> result.map(round -> new Invitation(round.deal(), Optional.of(round))))
                        .orElseGet(() -> last.gameCode().map(deal -> new Invitation(deal, Optional.empty()))));
    }

    /** Returns the saved round of {@code deal} if there is one, or else a new round. */
    public Round continued(Deal deal) {
        Round roundOfCode = dailies.roundOfCode(deal);
        return roundOfCode.kind() == Round.Kind.DAILY
                ? roundOfCode
                : store.saves()
                        .find(saved -> saved.deal().equals(deal) && !saved.isRetry() && dealer.mayResume(saved))
                        .orElse(roundOfCode);
    }

    /** Returns the player's first finished round of {@code deal}, the only one played without knowing the secret. */
    public Optional<Round> ownFirst(Deal deal) {
        return store.history().rounds().stream()
                .filter(round -> round.deal().equals(deal) && !round.isRetry() && round.replaysToItsEnd())
                .min(Comparator.comparingLong(Round::startedAt));
    }

    /**
     * Returns the table for {@code friendsRound}, or empty if the player must play its deal first. A player who set the
     * secret need not play, and is not in the table.
     */
    public Optional<Comparison> tableFor(Round friendsRound) {
        Deal deal = friendsRound.deal();
        if (spoilers.hides(deal)) {
            return Optional.empty();
        }
        return isSetHere(deal)
                ? Optional.of(
                        comparison(Comparison.Kind.DUEL, deal, List.of(new Comparison.Player(FRIEND, friendsRound))))
                : ownFirst(deal).map(own -> duel(own, friendsRound));
    }

    private boolean isSetHere(Deal deal) {
        return store.state().isChallengeSet(codes.encode(deal));
    }

    public Comparison duel(Round own, Round friendsRound) {
        return pair(Comparison.Kind.DUEL, own, new Comparison.Player(FRIEND, friendsRound));
    }

    public Comparison againstCoach(Round own, Round coachRound) {
        return pair(Comparison.Kind.COACH, own, new Comparison.Player(Message.of("duel.coach"), coachRound));
    }

    private Comparison pair(Comparison.Kind kind, Round own, Comparison.Player other) {
        return comparison(kind, own.deal(), List.of(new Comparison.Player(YOU, own), other));
    }

    private Comparison comparison(Comparison.Kind kind, Deal deal, List<Comparison.Player> players) {
        return new Comparison(kind, catalog.gameOf(deal.variant()), players, spoilers.hides(deal));
    }

    /**
     * Compares the results in {@code given}, which must not be empty, and appends the player's own if it is missing. If
     * some results are of a different deal than the commonest, rejects with the names of their players.
     */
    public Result<Comparison> group(List<Comparison.Player> given) {
        List<Round> rounds =
                given.stream().map(player -> player.rounds().get(0)).toList();
        List<Deal> deals = rounds.stream().map(Round::deal).toList();
        Deal deal = Collections.max(deals, Comparator.comparingInt(each -> Collections.frequency(deals, each)));
        List<Message> strangers = given.stream()
                .filter(player -> !player.rounds().get(0).deal().equals(deal))
                .map(Comparison.Player::name)
                .toList();
        if (!strangers.isEmpty()) {
            return Result.reject("duel.compare.refuse.rounds", codes.encode(deal), strangers);
        }
        List<Comparison.Player> players = ownFirst(deal)
                .filter(own -> !isSetHere(deal) && rounds.stream().noneMatch(round -> isSameResult(round, own)))
                .map(own -> Lists.plus(given, new Comparison.Player(YOU, own)))
                .orElse(given);
        return Result.accept(comparison(Comparison.Kind.GROUP, deal, players));
    }

    static boolean isSameResult(Round one, Round other) {
        return one.moves().equals(other.moves()) && one.millis() / 1000 == other.millis() / 1000;
    }

    /** Returns whether the coach can be an opponent. In a round of pure luck it would only make the same score. */
    public static boolean coachTakesPart(Game<?> game, Round round) {
        return game.coach().isPresent() && round.variant().hasChoices();
    }

    /**
     * Lets the coach play the same secret or dice as {@code round}, always making the move that a hint would give. In a
     * retry the coach starts where the player did. The game must have a coach, and this may take a while.
     */
    public static <S extends State<S>> Round coachOn(Game<S> game, Round round) {

        Replay<S> replay =
                game.replay(round.with(round.moves().subList(0, round.firstOwnIndex()), 0, Optional.empty()));
        while (replay.outcome().isEmpty()) {
            replay = replay.play(
                            game.coach().orElseThrow().study(replay.state()).best())
                    .orElseThrow();
        }
        return Round.ofAnother(round.deal(), replay, 0);
    }
}
