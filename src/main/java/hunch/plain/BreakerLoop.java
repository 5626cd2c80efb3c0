package hunch.plain;

import hunch.core.Codebreaker;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Result;
import hunch.core.WholeNumber;
import hunch.play.CodebreakerRound;
import hunch.text.RoundWording;
import java.util.List;
import java.util.function.Function;

/** The computer guesses and the player answers, round after round. */
final class BreakerLoop {
    private final Conversation talk;
    private final Dialogue<?> dialogue;
    private final String variant;
    private CodebreakerRound breaking;

    BreakerLoop(Conversation talk, Dialogue<?> dialogue, String variant) {
        this.talk = talk;
        this.dialogue = dialogue;
        this.variant = variant;
        this.breaking = CodebreakerRound.start(dialogue.kit(), variant);
    }

    void run() {
        Message howToAnswer = Message.of(dialogue.kit().id() + ".breaker.answers");
        List<Message> rules = Lists.plus(dialogue.breakerRules(variant), howToAnswer);
        talk.helpWith(rules);
        rules.forEach(talk::say);
        do {
            breaking = CodebreakerRound.start(dialogue.kit(), variant);
            talk.blankLine();
            findSecret();
        } while (talk.ask(Question.onOwnLine(Message.of("plain.again")), talk::yesOrNo));
    }

    private void findSecret() {
        while (!breaking.claimsWin() || breaking.possibilities() == 0) {
            if (breaking.possibilities() == 0) {
                mend();
            } else {
                askAbout(breaking.exchanges().size(), breaking.nextGuess());
            }
        }
        talk.say("breaker.found", breaking.exchanges().size());
    }

    private void askAbout(int index, String guess) {
        Message prompt = Message.of("breaker.prompt", index + 1, dialogue.writeGuess(talk, guess));
        String answer = talk.ask(Question.inline(prompt), typed -> dialogue.readAnswer(talk, variant, typed));
        breaking = breaking.answer(index, guess, answer);
    }

    private void mend() {
        List<Codebreaker.Exchange> exchanges = breaking.exchanges();
        talk.say("breaker.contradiction");
        for (int i = 0; i < exchanges.size(); i++) {
            Message answer = breaking.breaker().describe(exchanges.get(i).answer());
            talk.say(
                    "plain.exchange",
                    i + 1,
                    dialogue.writeGuess(talk, exchanges.get(i).guess()),
                    answer);
        }
        Question question = Question.inline(Message.of("breaker.which")).with("secret", this::pointToSlips);
        int index = talk.ask(question, typed -> WholeNumber.between(typed, 1, exchanges.size())) - 1;
        askAbout(index, exchanges.get(index).guess());
    }

    private void pointToSlips(String typedWithCommand) {
        Function<String, Result<List<CodebreakerRound.Slip>>> reading =
                typed -> dialogue.readSecret(talk, variant, typed).then(breaking::slips);
        Result<List<CodebreakerRound.Slip>> slips = typedWithCommand.isEmpty()
                ? Result.accept(talk.ask(Question.inline(Message.of("breaker.secret")), reading))
                : reading.apply(typedWithCommand);
        slips.refusal().ifPresent(talk::warn);
        slips.value().orElse(List.of()).forEach(slip -> talk.say(RoundWording.slip(breaking, slip)));
    }
}
