package hunch.plain.learn;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.Result;
import hunch.base.WholeNumber;
import hunch.core.Codebreaker;
import hunch.core.State;
import hunch.core.Variant;
import hunch.plain.GamePrompts;
import hunch.plain.LineConsole;
import hunch.plain.Question;
import hunch.play.learn.CodebreakerRound;
import hunch.text.round.RoundWording;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Plays codebreaker rounds in plain mode: the computer guesses and the player answers. */
public final class CodebreakerLoop<S extends State<S>> {
    private final LineConsole console;
    private final GamePrompts<S> prompts;
    private final Variant<S> variant;
    private CodebreakerRound round;

    public CodebreakerLoop(LineConsole console, GamePrompts<S> prompts, Variant<?> variant) {
        this.console = console;
        this.prompts = prompts;
        this.variant = prompts.game().typedVariant(variant);
        this.round = CodebreakerRound.start(prompts.game(), variant);
    }

    public void run() {
        List<Message> rules =
                Lists.plus(round.breaker().rules(), Message.of(prompts.game().id() + ".breaker.answers"));
        console.helpWith(Lists.plus(rules, Message.of("breaker.help.undo")));
        rules.forEach(console::say);
        do {
            round = CodebreakerRound.start(prompts.game(), variant);
            console.blankLine();
            findSecret();
        } while (console.ask(Question.onOwnLine(Message.of("plain.again")), console::yesOrNo));
    }

    private void findSecret() {
        while (true) {
            CodebreakerRound.Stage state = round.stage();
            if (state instanceof CodebreakerRound.Found found) {
                console.say("breaker.found", found.guesses());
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
                        console.words().say(round.breaker().inWords(asking.guess()))))
                .with("undo", rest -> takeBack());
        while (round.equals(before)) {
            Optional<String> answer =
                    console.askOnce(question, typed -> prompts.input().answer(console.words(), variant.blank(), typed));
            if (answer.isPresent()) {
                round = round.answer(asking, answer.get());
                return;
            }
        }
    }

    private void takeBack() {
        round = round.takeBack().orTell(console::warn).orElse(round);
    }

    private CodebreakerRound.Asking chooseCorrection() {
        List<Codebreaker.Exchange> exchanges = round.exchanges();
        console.say("breaker.contradiction");
        for (int i = 0; i < exchanges.size(); i++) {
            Message answer = round.breaker().describe(exchanges.get(i).answer());
            console.say(
                    "plain.exchange",
                    i + 1,
                    round.breaker().inWords(exchanges.get(i).guess()),
                    answer);
        }
        Question question = Question.inline(Message.of("breaker.which")).with("secret", this::pointToSlips);
        return round.correct(console.ask(question, typed -> WholeNumber.between(typed, 1, exchanges.size())) - 1);
    }

    private void pointToSlips(String typedWithCommand) {
        Function<String, Result<List<CodebreakerRound.Slip>>> reading = typed ->
                prompts.input().move(console.words(), variant.blank(), typed).then(round::slips);
        Result<List<CodebreakerRound.Slip>> slips = typedWithCommand.isEmpty()
                ? Result.accept(console.ask(Question.inline(Message.of("breaker.secret")), reading))
                : reading.apply(typedWithCommand);
        slips.orTell(console::warn)
                .orElse(List.of())
                .forEach(slip ->
                        console.say(RoundWording.slip(round, slip, slip.given().guess())));
    }
}
