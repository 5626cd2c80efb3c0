package hunch.games.guess.view;

import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.games.guess.Difficulty;
import hunch.games.guess.GuessState;
import hunch.plain.Conversation;
import hunch.plain.Dialogue;
import java.util.List;

/** Number Guessing, line by line. */
final class GuessDialogue extends Dialogue<GuessState> {
    GuessDialogue(GameKit<GuessState> kit) {
        super(kit, new GuessInput());
    }

    @Override
    protected void welcome(Conversation talk) {
        talk.say("guess.welcome");
        talk.say("guess.thinking");
        talk.say("guess.how");
    }

    @Override
    protected String chooseVariant(Conversation talk, List<String> among) {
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
    protected void introduce(Conversation talk, String variant) {
        talk.blankLine();
        talk.say("guess.selected", kit().narrator().variant(variant));
    }

    @Override
    protected void open(Conversation talk, GuessState state) {
        talk.say("guess.chances", state.difficulty().chances());
        talk.say("guess.start");
    }

    @Override
    protected Message prompt(Conversation talk, GuessState state) {
        talk.blankLine();
        return Message.of("guess.prompt");
    }

    @Override
    protected void report(Conversation talk, GuessState after) {
        if (!after.solved()) {
            talk.say("guess.incorrect", Lists.last(after.attempts()).message());
        }
    }
}
