package hunch.plain;

import hunch.core.GameKit;
import hunch.core.Message;
import hunch.play.MatchPlan;
import hunch.play.PlaySession;
import hunch.play.WithOthers;
import hunch.text.MatchWording;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The menu's ways to a challenge and to a match. */
record WithOthersPrompts(Conversation talk, PlaySession session, Function<String, Dialogue<?>> dialogues) {
    void challenge() {
        Dialogue<?> dialogue = chooseGame();
        String variant = dialogue.chooseFromMenu(talk);
        Optional<String> secret = WithOthers.hasSecret(dialogue.kit())
                ? SecretPrompt.ask(talk, dialogue, variant, Message.of("challenge.ask.secret"))
                : Optional.empty();
        talk.say(MatchWording.challenge(
                dialogue.kit(), variant, session.withOthers().challenge(dialogue.kit(), variant, secret)));
    }

    void match() {
        Dialogue<?> dialogue = chooseGame();
        String variant = dialogue.chooseForMatch(talk);
        new MatchLoop<>(talk, session, dialogue)
                .run(variant, talk.askNumber(Message.of("match.rounds"), 1, MatchPlan.MAX_ROUNDS));
    }

    private Dialogue<?> chooseGame() {
        List<GameKit<?>> games = session.withOthers().games();
        return dialogues.apply(
                games.get(talk.choose(games.stream().map(GameKit::name).toList()))
                        .id());
    }
}
