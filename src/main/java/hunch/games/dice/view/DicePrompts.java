package hunch.games.dice.view;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.WholeNumber;
import hunch.core.Game;
import hunch.core.Round;
import hunch.core.Variant;
import hunch.games.dice.DiceState;
import hunch.games.dice.DiceVariant;
import hunch.games.dice.Throw;
import hunch.plain.GamePrompts;
import hunch.plain.LineConsole;
import hunch.plain.Question;
import java.util.List;
import java.util.Optional;

/** The prompts and reports of Dice in plain mode. */
final class DicePrompts extends GamePrompts<DiceState> {
    DicePrompts(Game<DiceState> game) {
        super(game, new DiceInput());
    }

    @Override
    public DiceVariant chooseVariant(LineConsole console, List<Variant<DiceState>> among) {
        List<Boolean> modes = among.stream().map(Variant::hasChoices).distinct().toList();
        boolean holding = modes.size() < 2
                ? modes.contains(true)
                : console.choose(List.of(Message.of("dice.mode.single"), Message.of("dice.mode.hold"))) == 1;
        return new DiceVariant(
                console.ask(
                        Question.onOwnLine(Message.of("dice.how-many")),
                        typed -> WholeNumber.between(typed, DiceVariant.MIN_DICE, DiceVariant.MAX_DICE)),
                holding);
    }

    @Override
    public void open(LineConsole console, DiceState state, boolean first) {
        super.open(console, state, first && state.variant().holding());
    }

    @Override
    public List<Message> rules(DiceState state) {
        return state.variant().holding()
                ? Lists.plus(super.rules(state), Message.of("dice.how.typing"))
                : super.rules(state);
    }

    @Override
    public Optional<String> forcedMove(DiceState state) {
        return state.choosing() ? Optional.empty() : Optional.of(DiceState.THROW);
    }

    @Override
    public Message prompt(LineConsole console, DiceState state) {
        return Message.of("dice.prompt");
    }

    @Override
    public void report(LineConsole console, DiceState after) {
        Throw showing = after.showing().orElseThrow();
        if (!after.variant().holding()) {
            for (int place = 0; place < showing.faces().size(); place++) {
                console.say("dice.die", place + 1, showing.faces().get(place));
            }
            console.say("dice.points", showing.points());
        } else if (after.choosing()) {
            Message where = Message.of(
                    "dice.where",
                    after.scored().size() + 1,
                    after.variant().turns(),
                    after.thrown().size());
            console.say("dice.showing", where, showing, showing.points());
        } else {
            console.say("dice.turn-scored", after.scored().size(), showing, showing.points(), after.score());
            console.blankLine();
        }
    }

    /**
     * Prints the result in hold mode only. A single throw's output stays short; the {@code share} command gives its
     * game code.
     */
    @Override
    public void close(LineConsole console, DiceState state, Round finished, List<Message> standing) {
        if (state.variant().holding()) {
            console.say(finished.givenUp() ? Message.of("dice.given-up", state.score()) : state.result());
            console.say(standing);
        }
    }
}
