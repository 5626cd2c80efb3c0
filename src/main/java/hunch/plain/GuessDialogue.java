package hunch.plain;

import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Result;
import hunch.games.guess.Answer;
import hunch.games.guess.Difficulty;
import hunch.games.guess.GuessRules;
import hunch.games.guess.GuessState;
import hunch.play.RoundEnding;
import hunch.text.Language;
import hunch.text.Letters;
import hunch.text.Translator;
import java.util.List;

/** Number Guessing, line by line. */
public final class GuessDialogue extends Dialogue<GuessState> {
    public GuessDialogue(GameKit<GuessState> kit) {
        super(kit);
    }

    @Override
    void welcome(Conversation talk) {
        talk.say("guess.welcome");
        talk.say("guess.thinking");
        talk.say("guess.how");
    }

    @Override
    String chooseVariant(Conversation talk, List<String> among) {
        List<String> variants = kit().rules().variants();
        talk.helpWith(
                List.of(Message.of("guess.how"), Message.of("plain.help.menu"), Message.of("plain.help.commands")));
        talk.blankLine();
        talk.say("guess.select");
        return variants.get(talk.choose(variants.stream()
                .map(variant -> Message.of(
                        "guess.option",
                        kit().narrator().variant(variant),
                        Difficulty.of(variant).chances()))
                .toList()));
    }

    @Override
    void introduce(Conversation talk, String variant) {
        talk.blankLine();
        talk.say("guess.selected", kit().narrator().variant(variant));
    }

    @Override
    void open(Conversation talk, GuessState state) {
        talk.say("guess.chances", state.difficulty().chances());
        talk.say("guess.start");
    }

    @Override
    Message prompt(Conversation talk, GuessState state) {
        talk.blankLine();
        return Message.of("guess.prompt");
    }

    @Override
    Result<String> readMove(Conversation talk, GuessState state, String typed) {
        return GuessRules.number(typed).map(String::valueOf);
    }

    @Override
    void report(Conversation talk, GuessState after) {
        if (!after.solved()) {
            talk.say("guess.incorrect", Lists.last(after.attempts()).message());
        }
    }

    @Override
    void close(Conversation talk, GuessState state, RoundEnding ending) {
        if (state.solved()) {
            talk.say(kit().narrator().result(state));
        }
        sayStanding(talk, ending);
        if (!state.solved()) {
            talk.say(kit().narrator().result(state));
        }
    }

    @Override
    Result<String> readAnswer(Conversation talk, String variant, String typed) {
        for (Answer answer : Answer.values()) {
            for (Translator language : List.of(talk.words(), talk.wordsIn(Language.EN))) {
                String spellings = Letters.bare(language.say("guess.typed." + answer.id()));
                if (List.of(spellings.split(" ", -1)).contains(Letters.bare(typed))) {
                    return Result.accept(answer.id());
                }
            }
        }
        return Result.reject("guess.breaker.answers");
    }
}
