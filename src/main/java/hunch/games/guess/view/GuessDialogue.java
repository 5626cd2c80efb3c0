package hunch.games.guess.view;

import hunch.core.Game;
import hunch.base.Lists;
import hunch.base.Message;
import hunch.core.Variant;
import hunch.games.guess.Difficulty;
import hunch.games.guess.GuessState;
import hunch.plain.Conversation;
import hunch.plain.Dialogue;
import java.util.List;
import java.util.stream.Stream;

/** Number Guessing, line by line. */
final class GuessDialogue extends Dialogue<GuessState> {
    GuessDialogue(Game<GuessState> game) {
        super(game, new GuessInput());
    }

    @Override
    public List<Message> welcome() {
        return Stream.of("guess.welcome", "guess.thinking", "guess.how")
                .map(Message::of)
                .toList();
    }

    @Override
    public Difficulty chooseVariant(Conversation talk, List<Variant<GuessState>> among) {
        talk.helpWith(
                List.of(Message.of("guess.how"), Message.of("plain.help.menu"), Message.of("plain.help.commands")));
        talk.blankLine();
        talk.say("guess.select");
        List<Difficulty> all = List.of(Difficulty.values());
        return all.get(talk.choose(all.stream().map(Difficulty::option).toList()));
    }

    @Override
    public void open(Conversation talk, GuessState state, boolean first) {
        if (first) {
            talk.blankLine();
            talk.say("guess.selected", state.variant().title());
        }
        talk.say("guess.chances", state.difficulty().chances());
        talk.say("guess.start");
    }

    @Override
    public Message prompt(Conversation talk, GuessState state) {
        talk.blankLine();
        return Message.of("guess.prompt");
    }

    @Override
    public void report(Conversation talk, GuessState after) {
        if (!after.solved()) {
            talk.say("guess.incorrect", Lists.last(after.attempts()).message());
        }
    }
}
