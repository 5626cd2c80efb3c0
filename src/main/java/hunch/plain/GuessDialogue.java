package hunch.plain;

import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Step;
import hunch.guess.Answer;
import hunch.guess.Difficulty;
import hunch.guess.GuessGame;
import hunch.guess.GuessState;
import hunch.play.Ending;
import hunch.text.Language;
import hunch.text.Letters;
import hunch.text.Words;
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
        List<String> variants = kit().game().variants();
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
    Step<String> readMove(Conversation talk, GuessState state, String typed) {
        return GuessGame.number(typed).map(String::valueOf);
    }

    @Override
    void report(Conversation talk, GuessState after) {
        if (!after.solved()) {
            talk.say("guess.incorrect", Lists.last(after.attempts()).message());
        }
    }

    @Override
    void close(Conversation talk, GuessState state, Ending ending) {
        if (state.solved()) {
            talk.say(kit().narrator().result(state));
        }
        sayStanding(talk, ending);
        if (!state.solved()) {
            talk.say(kit().narrator().result(state));
        }
    }

    @Override
    Step<String> readAnswer(Conversation talk, String variant, String typed) {
        for (Answer answer : Answer.values()) {
            for (Words language : List.of(talk.words(), talk.wordsIn(Language.EN))) {
                String spellings = Letters.bare(language.say("guess.typed." + answer.id()));
                if (List.of(spellings.split(" ", -1)).contains(Letters.bare(typed))) {
                    return Step.accept(answer.id());
                }
            }
        }
        return Step.reject("guess.breaker.answers");
    }
}
