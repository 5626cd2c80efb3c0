package hunch.plain.friends;

import hunch.base.Message;
import hunch.core.Game;
import hunch.core.State;
import hunch.core.Variant;
import hunch.plain.GamePrompts;
import hunch.plain.LineConsole;
import hunch.play.PlaySession;
import hunch.play.friends.Friends;
import hunch.play.friends.MatchPlan;
import hunch.text.friends.MatchWording;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The prompts that set up a challenge or a match from the plain menu. */
public record FriendsPrompts(LineConsole console, PlaySession session, Function<String, GamePrompts<?>> allPrompts) {
    public void challenge() {
        challenge(chooseGame());
    }

    private <S extends State<S>> void challenge(GamePrompts<S> prompts) {
        Variant<S> variant =
                prompts.chooseVariant(console, prompts.game().variants().standard());
        Optional<String> secret = prompts.game().secrets().isPresent()
                ? SecretPrompt.ask(console, prompts, variant, Message.of("challenge.ask.secret"))
                : Optional.empty();
        console.say(MatchWording.challenge(variant, session.friends().challenge(variant, secret)));
    }

    public void match() {
        match(chooseGame());
    }

    private <S extends State<S>> void match(GamePrompts<S> prompts) {
        Game<S> game = prompts.game();
        Variant<S> variant = prompts.chooseVariant(
                console,
                game.variants().standard().stream()
                        .map(each -> Friends.matchVariant(game, each))
                        .distinct()
                        .toList());
        new MatchLoop<>(console, session, prompts)
                .run(variant, console.askNumber(Message.of("match.rounds"), 1, MatchPlan.MAX_ROUNDS));
    }

    private GamePrompts<?> chooseGame() {
        List<Game<?>> games = session.friends().games();
        return allPrompts.apply(
                games.get(console.choose(games.stream().map(Game::name).toList()))
                        .id());
    }
}
