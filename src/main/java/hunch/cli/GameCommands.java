package hunch.cli;

import hunch.core.Game;
import hunch.core.State;
import hunch.core.Variant;
import hunch.play.Destination;
import hunch.play.friends.Friends;
import hunch.play.friends.MatchPlan;
import hunch.text.TypedInput;
import hunch.text.friends.MatchWording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds a game's standard commands: one that plays it and, if it supports matches, its challenge and match. */
public record GameCommands<S extends State<S>>(Game<S> game, VariantFlags<S> variants, TypedInput<S> input) {
    private static final Flag CODEBREAKER = Flag.onOff("--codebreaker", "cli.flag.codebreaker");
    private static final Flag SECRET = Flag.withValue("--secret", "SECRET", "challenge.flag.secret");
    private static final Flag PLAYERS = Flag.withValue("--players", "N", "match.flag.players");
    private static final Flag ROUNDS = Flag.withValue("--rounds", "N", "match.flag.rounds");

    private record ChallengeJson(String code) {}

    /** Returns the game's standard commands, followed by {@code more}. */
    public List<Command> and(Command... more) {
        boolean hasSecret = game.secrets().isPresent();
        List<Command> commands = new ArrayList<>();
        commands.add(Command.of(game.id(), game.id() + ".about", this::play)
                .with(hasSecret ? List.of(CODEBREAKER) : List.of()));
        if (game.matches().isPresent()) {
            commands.add(Command.of("challenge " + game.id(), game.id() + ".name", this::challenge, Flag.JSON)
                    .with(hasSecret ? List.of(SECRET) : List.of()));
            commands.add(Command.of("match " + game.id(), game.id() + ".name", this::match, PLAYERS, ROUNDS));
        }
        return Stream.concat(commands.stream().map(command -> command.with(variants.flags())), Stream.of(more))
                .toList();
    }

    private void play(Invocation invocation) {
        List<? extends Variant<S>> open = variants.reading().apply(invocation);
        invocation.play(session -> invocation.has(CODEBREAKER)
                ? new Destination.StartCodebreaker(variant(invocation))
                : session.destinations().start(game, open));
    }

    private void challenge(Invocation invocation) {
        Variant<S> variant = variant(invocation);
        Optional<String> secret =
                invocation.read(SECRET, typed -> input.move(invocation.console().words(), variant.blank(), typed));
        String code = invocation.session().friends().challenge(variant, secret);
        if (invocation.has(Flag.JSON)) {
            invocation.printJson(new ChallengeJson(code));
        } else {
            invocation.console().say(MatchWording.challenge(variant, code));
        }
    }

    private void match(Invocation invocation) {
        Optional<Integer> players = invocation.number(PLAYERS, MatchPlan.MIN_PLAYERS, MatchPlan.MAX_PLAYERS);
        int rounds = invocation.number(ROUNDS, 1, MatchPlan.MAX_ROUNDS).orElse(1);
        Variant<S> variant = variant(invocation);
        invocation.play(
                players.isPresent()
                        ? new Destination.StartMatch(MatchPlan.numbered(variant, players.get(), rounds))
                        : new Destination.AskPlayers(variant, rounds));
    }

    /**
     * Returns the one variant that the flags select, or the game's usual variant if no flag was given. If the flags fit
     * several variants, as a mode without a size does, returns the usual variant of a match.
     */
    private Variant<S> variant(Invocation invocation) {
        List<? extends Variant<S>> open = variants.reading().apply(invocation);
        if (open.size() > 1) {
            return Friends.matchVariant(game, game.variants().usual());
        }
        return open.isEmpty() ? game.variants().usual() : open.get(0);
    }
}
