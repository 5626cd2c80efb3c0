package hunch.plain.learn;

import hunch.plain.Question;
import hunch.plain.Conversation;
import hunch.plain.Dialogue;
import hunch.core.Codebreaker;
import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.Result;
import hunch.core.State;
import hunch.core.Variant;
import hunch.base.WholeNumber;
import hunch.play.learn.CodebreakerRound;
import hunch.text.round.RoundWording;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The computer guesses and the player answers, round after round. */
public final class CodebreakerLoop<S extends State<S>> {
    private final Conversation talk;
    private final Dialogue<S> dialogue;
    private final Variant<S> variant;
    private CodebreakerRound round;

    public CodebreakerLoop(Conversation talk, Dialogue<S> dialogue, Variant<?> variant) {
        this.talk = talk;
        this.dialogue = dialogue;
        this.variant = dialogue.game().own(variant);
        this.round = CodebreakerRound.start(dialogue.game(), variant);
    }

    public void run() {
        List<Message> rules =
                Lists.plus(round.breaker().rules(), Message.of(dialogue.game().id() + ".breaker.answers"));
        talk.helpWith(Lists.plus(rules, Message.of("breaker.help.undo")));
        rules.forEach(talk::say);
        do {
            round = CodebreakerRound.start(dialogue.game(), variant);
            talk.blankLine();
            findSecret();
        } while (talk.ask(Question.onOwnLine(Message.of("plain.again")), talk::yesOrNo));
    }

    private void findSecret() {
        while (true) {
            CodebreakerRound.Stage state = round.stage();
            if (state instanceof CodebreakerRound.Found found) {
                talk.say("breaker.found", found.guesses());
                return;
            }
            askAbout(state instanceof CodebreakerRound.Asking asking ? asking : chooseCorrection());
        }
    }

    private void askAbout(CodebreakerRound.Asking asking) {
        CodebreakerRound before = round;
        Question question = Question.inline(Message.of(
                        "breaker.prompt",
                        asking.index() + 1,
                        talk.words().say(round.breaker().inWords(asking.guess()))))
                .with("undo", rest -> takeBack());
        while (round.equals(before)) {
            Optional<String> answer =
                    talk.askOnce(question, typed -> dialogue.input().answer(talk.words(), variant.blank(), typed));
            if (answer.isPresent()) {
                round = round.answer(asking, answer.get());
                return;
            }
        }
    }

    private void takeBack() {
        round = round.takeBack().orTell(talk::warn).orElse(round);
    }

    private CodebreakerRound.Asking chooseCorrection() {
        List<Codebreaker.Exchange> exchanges = round.exchanges();
        talk.say("breaker.contradiction");
        for (int i = 0; i < exchanges.size(); i++) {
            Message answer = round.breaker().describe(exchanges.get(i).answer());
            talk.say(
                    "plain.exchange",
                    i + 1,
                    round.breaker().inWords(exchanges.get(i).guess()),
                    answer);
        }
        Question question = Question.inline(Message.of("breaker.which")).with("secret", this::pointToSlips);
        return round.correct(talk.ask(question, typed -> WholeNumber.between(typed, 1, exchanges.size())) - 1);
    }

    private void pointToSlips(String typedWithCommand) {
        Function<String, Result<List<CodebreakerRound.Slip>>> reading = typed ->
                dialogue.input().move(talk.words(), variant.blank(), typed).then(round::slips);
        Result<List<CodebreakerRound.Slip>> slips = typedWithCommand.isEmpty()
                ? Result.accept(talk.ask(Question.inline(Message.of("breaker.secret")), reading))
                : reading.apply(typedWithCommand);
        slips.orTell(talk::warn)
                .orElse(List.of())
                .forEach(slip ->
                        talk.say(RoundWording.slip(round, slip, slip.given().guess())));
    }
}
