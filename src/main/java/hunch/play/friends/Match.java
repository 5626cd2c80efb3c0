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

/** Several people at one keyboard: a list of ordinary rounds, and whose go it is. Players count from 0. */
public final class Match<S extends State<S>> {
    /** What the front end does next. */
    public sealed interface Stage {}

    /** The setter's choice goes to {@link #setSecret}. */
    public record SetSecret(int setter, int guesser) implements Stage {}

    /**
     * The player makes moves in their {@link #roundOf round} for as long as {@link #goesOn} says so.
     *
     * @param turnsDone how many turns of that round they had finished when this go began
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

        // Without a secret there is nothing to wait for, so everyone is dealt in at once.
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

    /** Every round that has been dealt, in the order of play. */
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

    /** Deals the round that the stage asks for, with a legal secret or else one that the computer draws. */
    public void setSecret(SetSecret stage, Optional<String> secret) {
        dealTo(stage.guesser(), secret);
    }

    public ActiveRound<S> roundOf(Go go) {
        return entryOf(go.player()).round();
    }

    /** False once the keyboard is to change hands. */
    public boolean goesOn(Go go, ActiveRound<S> round) {
        return !round.over() && rules.turnScores(round.state()).size() == go.turnsDone();
    }

    /** Which of each player's rounds is being played or set, from 1. */
    public int legNumber() {
        int finished =
                (int) entries.stream().takeWhile(entry -> entry.round().over()).count();
        return Math.min(plan.rounds(), finished / plan.players() + 1);
    }

    /** The rounds of that number that have been dealt. */
    private List<Entry<S>> leg() {
        int first = (legNumber() - 1) * plan.players();
        return entries().subList(first, Math.min(entries.size(), first + plan.players()));
    }

    public int turns() {
        return rules.turns(game.own(plan.variant()).blank());
    }

    /** The finished turns of this player in the present round. */
    public List<Integer> turnScoresOf(int player) {
        List<Entry<S>> all = entriesOf(player);
        int leg = legNumber() - 1;
        return leg < all.size() ? turnScores(all.get(leg)) : List.of();
    }

    private List<Integer> turnScores(Entry<S> entry) {
        return rules.turnScores(entry.round().state());
    }

    /** What a round counts so far: all of it when it is over, and until then its finished turns. */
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

    /** Whether leaving now would throw play away. */
    public boolean underWay() {
        return !(stage() instanceof Over)
                && entries.stream()
                        .anyMatch(entry -> !entry.round().round().moves().isEmpty());
    }

    /** The rounds of a match that is over, for its table. */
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
