package hunch.cli;

import hunch.core.GameKit;
import hunch.play.MatchPlan;
import hunch.play.Request;
import hunch.play.WithOthers;
import hunch.text.MatchWording;
import hunch.text.TypedInput;
import java.util.List;
import java.util.Optional;

/** A game's commands beneath {@code challenge} and {@code match}. */
public final class WithOthersCommands {
    private static final Flag SECRET = Flag.withValue("--secret", "SECRET", "challenge.flag.secret");
    private static final Flag PLAYERS = Flag.withValue("--players", "N", "match.flag.players");
    private static final Flag ROUNDS = Flag.withValue("--rounds", "N", "match.flag.rounds");

    private final GameKit<?> kit;
    private final VariantFlags variants;
    private final TypedInput<?> input;

    private record ChallengeJson(String code) {}

    public WithOthersCommands(GameKit<?> kit, VariantFlags variants, TypedInput<?> input) {
        this.kit = kit;
        this.variants = variants;
        this.input = input;
    }

    public Command challenge() {
        return Command.of("challenge " + kit.id(), kit.id() + ".name", this::challenge, Flag.JSON)
                .with(WithOthers.hasSecret(kit) ? List.of(SECRET) : List.of())
                .with(variants.flags());
    }

    public Command match() {
        return Command.of("match " + kit.id(), kit.id() + ".name", this::match, PLAYERS, ROUNDS)
                .with(variants.flags());
    }

    private void challenge(Invocation invocation) {
        String variant = variant(invocation);
        Optional<String> secret =
                invocation.read(SECRET, typed -> input.secret(invocation.talk().words(), variant, typed));
        String code = invocation.session().withOthers().challenge(kit, variant, secret);
        if (invocation.has(Flag.JSON)) {
            invocation.printJson(new ChallengeJson(code));
        } else {
            invocation.talk().say(MatchWording.challenge(kit, variant, code));
        }
    }

    private void match(Invocation invocation) {
        Optional<Integer> players = invocation.number(PLAYERS, MatchPlan.MIN_PLAYERS, MatchPlan.MAX_PLAYERS);
        int rounds = invocation.number(ROUNDS, 1, MatchPlan.MAX_ROUNDS).orElse(1);
        invocation.play(new Request.NewMatch(kit.id(), variant(invocation), players, rounds));
    }

    /** Flags that leave several variants open, as a mode without a size does, get the one of a match. */
    private String variant(Invocation invocation) {
        String usual = kit.rules().defaultVariant();
        List<String> open = variants.reading().apply(invocation);
        if (open.size() > 1) {
            return WithOthers.matchVariant(kit, usual);
        }
        return open.isEmpty() ? usual : open.get(0);
    }
}
