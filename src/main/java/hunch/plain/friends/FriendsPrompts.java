package hunch.plain.friends;

import hunch.plain.Conversation;
import hunch.plain.Dialogue;
import hunch.core.Game;
import hunch.base.Message;
import hunch.core.State;
import hunch.core.Variant;
import hunch.play.friends.Friends;
import hunch.play.friends.MatchPlan;
import hunch.play.PlaySession;
import hunch.text.friends.MatchWording;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The menu's ways to a challenge and to a match. */
public record FriendsPrompts(Conversation talk, PlaySession session, Function<String, Dialogue<?>> dialogues) {
    public void challenge() {
        challenge(chooseGame());
    }

    private <S extends State<S>> void challenge(Dialogue<S> dialogue) {
        Variant<S> variant =
                dialogue.chooseVariant(talk, dialogue.game().variants().standard());
        Optional<String> secret = dialogue.game().secrets().isPresent()
                ? SecretPrompt.ask(talk, dialogue, variant, Message.of("challenge.ask.secret"))
                : Optional.empty();
        talk.say(MatchWording.challenge(variant, session.friends().challenge(variant, secret)));
    }

    public void match() {
        match(chooseGame());
    }

    private <S extends State<S>> void match(Dialogue<S> dialogue) {
        Game<S> game = dialogue.game();
        Variant<S> variant = dialogue.chooseVariant(
                talk,
                game.variants().standard().stream()
                        .map(each -> Friends.matchVariant(game, each))
                        .distinct()
                        .toList());
        new MatchLoop<>(talk, session, dialogue)
                .run(variant, talk.askNumber(Message.of("match.rounds"), 1, MatchPlan.MAX_ROUNDS));
    }

    private Dialogue<?> chooseGame() {
        List<Game<?>> games = session.friends().games();
        return dialogues.apply(
                games.get(talk.choose(games.stream().map(Game::name).toList())).id());
    }
}
