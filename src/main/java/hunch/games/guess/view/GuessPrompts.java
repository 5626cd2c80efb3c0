package hunch.games.guess.view;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.core.Game;
import hunch.core.Variant;
import hunch.games.guess.Difficulty;
import hunch.games.guess.GuessState;
import hunch.plain.GamePrompts;
import hunch.plain.LineConsole;
import java.util.List;
import java.util.stream.Stream;

/** The prompts and reports of Number Guessing in plain mode. */
final class GuessPrompts extends GamePrompts<GuessState> {
    GuessPrompts(Game<GuessState> game) {
        super(game, new GuessInput());
    }

    @Override
    public List<Message> welcome() {
        return Stream.of("guess.welcome", "guess.thinking", "guess.how")
                .map(Message::of)
                .toList();
    }

    @Override
    public Difficulty chooseVariant(LineConsole console, List<Variant<GuessState>> among) {
        console.helpWith(
                List.of(Message.of("guess.how"), Message.of("plain.help.menu"), Message.of("plain.help.commands")));
        console.blankLine();
        console.say("guess.select");
        List<Difficulty> all = List.of(Difficulty.values());
        return all.get(console.choose(all.stream().map(Difficulty::option).toList()));
    }

    @Override
    public void open(LineConsole console, GuessState state, boolean first) {
        if (first) {
            console.blankLine();
            console.say("guess.selected", state.variant().title());
        }
        console.say("guess.chances", state.difficulty().chances());
        console.say("guess.start");
    }

    @Override
    public Message prompt(LineConsole console, GuessState state) {
        console.blankLine();
        return Message.of("guess.prompt");
    }

    @Override
    public void report(LineConsole console, GuessState after) {
        if (!after.solved()) {
            console.say("guess.incorrect", Lists.last(after.attempts()).message());
        }
    }
}
