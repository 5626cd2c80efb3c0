package hunch.play.friends;

import hunch.core.Game;
import hunch.core.Matches;
import hunch.core.Round;
import hunch.core.State;
import hunch.play.round.ActiveRound;
import hunch.play.round.Dealer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A match of several people at one keyboard. It holds their rounds and decides who plays next. Players count from 0.
 */
public final class Match<S extends State<S>> {
    /** The step that the front end must carry out next. */
    public sealed interface Stage {}

    /**
     * The player {@code setter} chooses a secret for {@code guesser}. The front end passes it to {@link #setSecret}.
     */
    public record SetSecret(int setter, int guesser) implements Stage {}

    /**
     * One player's time at the keyboard. They play their {@link #roundOf round} while {@link #isStillPlaying} returns true.
     *
     * @param turnsDone the number of turns that the player had finished in that round when this stage began
     */
    public record Go(int player, int turnsDone) implements Stage {}

    public record Over() implements Stage {}

    /** A round, and who plays it. */
    public record Entry<S extends State<S>>(int player, ActiveRound<S> round) {}

    private final Game<S> game;
    private final Matches<S> rules;
    private final MatchPlan plan;
    private final Dealer dealer;

    private final List<Entry<S>> entries = new ArrayList<>();

    Match(Game<S> game, MatchPlan plan, Dealer dealer) {
        this.game = game;
        this.rules = game.matches().orElseThrow();
        this.plan = new MatchPlan(Friends.matchVariant(game, plan.variant()), plan.names(), plan.rounds());
        this.dealer = dealer;

        // In a game without a secret nobody has to set one, so all rounds are dealt at once.
        while (game.secrets().isEmpty() && entries.size() < plan.players() * plan.rounds()) {
            dealTo(entries.size() % plan.players(), Optional.empty());
        }
    }

    public Game<S> game() {
        return game;
    }

    public MatchPlan plan() {
        return plan;
    }

    /** Returns every round that has been dealt, in the order of play. */
    public List<Entry<S>> entries() {
        return List.copyOf(entries);
    }

    public Stage stage() {
        Optional<Go> behind = leg().stream()
                .filter(entry -> !entry.round().over())
                .map(entry -> new Go(entry.player(), turnScores(entry).size()))
                .min(Comparator.comparingInt(Go::turnsDone));
        if (behind.isPresent()) {
            return behind.get();
        }
        int dealt = entries.size();
        return dealt == plan.players() * plan.rounds()
                ? new Over()
                : new SetSecret(dealt % plan.players(), (dealt + 1) % plan.players());
    }

    /**
     * Deals the round of {@code stage} with {@code secret}, which must be legal, or with a random secret if it is
     * empty.
     */
    public void setSecret(SetSecret stage, Optional<String> secret) {
        dealTo(stage.guesser(), secret);
    }

    public ActiveRound<S> roundOf(Go go) {
        return entryOf(go.player()).round();
    }

    /** Returns whether the player of {@code go} keeps the keyboard, which they do until their turn or round ends. */
    public boolean isStillPlaying(Go go, ActiveRound<S> round) {
        return !round.over() && rules.turnScores(round.state()).size() == go.turnsDone();
    }

    /** Returns the number of the current leg, from 1. In a leg, each player plays one round. */
    public int legNumber() {
        int finished =
                (int) entries.stream().takeWhile(entry -> entry.round().over()).count();
        return Math.min(plan.rounds(), finished / plan.players() + 1);
    }

    /** Returns the rounds of the current leg that have been dealt so far. */
    private List<Entry<S>> leg() {
        int first = (legNumber() - 1) * plan.players();
        return entries().subList(first, Math.min(entries.size(), first + plan.players()));
    }

    public int turns() {
        return rules.turns(game.typedVariant(plan.variant()).blank());
    }

    /** Returns the scores of the turns that {@code player} has finished in the current leg. */
    public List<Integer> turnScoresOf(int player) {
        List<Entry<S>> all = entriesOf(player);
        int leg = legNumber() - 1;
        return leg < all.size() ? turnScores(all.get(leg)) : List.of();
    }

    private List<Integer> turnScores(Entry<S> entry) {
        return rules.turnScores(entry.round().state());
    }

    /** Returns the round's match score if it is over, and otherwise the sum of its finished turns. */
    private int score(Entry<S> entry) {
        return entry.round().over()
                ? rules.score(entry.round().state())
                : turnScores(entry).stream().mapToInt(Integer::intValue).sum();
    }

    private List<Entry<S>> entriesOf(int player) {
        return entries.stream().filter(entry -> entry.player() == player).toList();
    }

    public int total(int player) {
        return entriesOf(player).stream().mapToInt(this::score).sum();
    }

    /** Returns whether the match is unfinished and has a move, which leaving would discard. */
    public boolean underWay() {
        return !(stage() instanceof Over)
                && entries.stream()
                        .anyMatch(entry -> !entry.round().round().moves().isEmpty());
    }

    /** Returns the players' rounds for the result table. The match must be over. */
    public Comparison comparison() {
        List<Comparison.Player> players = IntStream.range(0, plan.players())
                .mapToObj(player -> new Comparison.Player(
                        plan.name(player),
                        entriesOf(player).stream()
                                .map(entry -> entry.round().round())
                                .toList()))
                .toList();
        return new Comparison(Comparison.Kind.MATCH, game, players, false);
    }

    public Match<S> rematch() {
        return new Match<>(game, plan, dealer);
    }

    private Entry<S> entryOf(int player) {
        return leg().stream()
                .filter(entry -> entry.player() == player)
                .findFirst()
                .orElseThrow();
    }

    private void dealTo(int player, Optional<String> secret) {
        Round round = dealer.practice(dealer.deal(game, plan.variant(), secret));
        entries.add(new Entry<>(player, new ActiveRound<>(game, round, Optional.empty(), dealer.nanos())));
    }
}
