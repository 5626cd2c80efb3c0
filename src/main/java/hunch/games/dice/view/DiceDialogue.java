package hunch.games.dice.view;

import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Round;
import hunch.core.WholeNumber;
import hunch.games.dice.DiceRules;
import hunch.games.dice.DiceState;
import hunch.games.dice.DiceVariant;
import hunch.games.dice.Throw;
import hunch.plain.Conversation;
import hunch.plain.Dialogue;
import hunch.plain.Question;
import java.util.List;
import java.util.Optional;

/** Dice, line by line. */
final class DiceDialogue extends Dialogue<DiceState> {
    DiceDialogue(GameKit<DiceState> kit) {
        super(kit, new DiceInput());
    }

    @Override
    protected String chooseVariant(Conversation talk, List<String> among) {
        return askDice(talk, !among.isEmpty() && DiceVariant.of(among.get(0)).holding());
    }

    @Override
    protected String chooseFromMenu(Conversation talk) {
        return askDice(talk, talk.choose(List.of(Message.of("dice.mode.single"), Message.of("dice.mode.hold"))) == 1);
    }

    @Override
    protected String chooseForMatch(Conversation talk) {
        return askDice(talk, true);
    }

    private static String askDice(Conversation talk, boolean holding) {
        int dice = talk.ask(
                Question.onOwnLine(Message.of("dice.how-many")),
                typed -> WholeNumber.between(typed, DiceVariant.MIN_DICE, DiceVariant.MAX_DICE));
        return new DiceVariant(dice, holding).id();
    }

    @Override
    protected void introduce(Conversation talk, String variant) {
        if (DiceVariant.of(variant).holding()) {
            rules(variant).forEach(talk::say);
        }
    }

    @Override
    protected List<Message> rules(String variant) {
        return DiceVariant.of(variant).holding()
                ? Lists.plus(super.rules(variant), Message.of("dice.how.typing"))
                : super.rules(variant);
    }

    @Override
    protected Optional<String> forcedMove(DiceState state) {
        return state.choosing() ? Optional.empty() : Optional.of(DiceRules.THROW);
    }

    @Override
    protected Message prompt(Conversation talk, DiceState state) {
        return Message.of("dice.prompt");
    }

    @Override
    protected void report(Conversation talk, DiceState after) {
        Throw showing = after.showing().orElseThrow();
        if (!after.variant().holding()) {
            for (int place = 0; place < showing.faces().size(); place++) {
                talk.say("dice.die", place + 1, showing.faces().get(place));
            }
            talk.say("dice.points", showing.points());
        } else if (after.choosing()) {
            Message where = Message.of(
                    "dice.where",
                    after.scored().size() + 1,
                    after.variant().turns(),
                    after.thrown().size());
            talk.say("dice.showing", where, showing, showing.points());
        } else {
            talk.say("dice.turn-scored", after.scored().size(), showing, showing.points(), after.points());
            talk.blankLine();
        }
    }

    /** A single throw's transcript has room for nothing more; {@code share} gives its code. */
    @Override
    protected void close(Conversation talk, DiceState state, Round finished, List<Message> standing) {
        if (state.variant().holding()) {
            talk.say(
                    finished.givenUp()
                            ? Message.of("dice.given-up", state.points())
                            : kit().narrator().result(state));
            talk.say(standing);
        }
    }
}
