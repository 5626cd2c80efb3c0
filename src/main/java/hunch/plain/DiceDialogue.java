package hunch.plain;

import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Step;
import hunch.core.WholeNumber;
import hunch.dice.DiceGame;
import hunch.dice.DiceState;
import hunch.dice.Hold;
import hunch.dice.Table;
import hunch.dice.Throw;
import hunch.play.Ending;
import java.util.List;
import java.util.Optional;

/** Dice, line by line. */
public final class DiceDialogue extends Dialogue<DiceState> {
    public DiceDialogue(GameKit<DiceState> kit) {
        super(kit);
    }

    @Override
    String chooseVariant(Conversation talk, List<String> among) {
        return askDice(talk, !among.isEmpty() && Table.of(among.get(0)).holding());
    }

    @Override
    String chooseFromMenu(Conversation talk) {
        return askDice(talk, talk.choose(List.of(Message.of("dice.mode.single"), Message.of("dice.mode.hold"))) == 1);
    }

    private static String askDice(Conversation talk, boolean holding) {
        int dice = talk.ask(
                Question.onOwnLine(Message.of("dice.how-many")),
                typed -> WholeNumber.between(typed, Table.MIN_DICE, Table.MAX_DICE));
        return new Table(dice, holding).id();
    }

    @Override
    void introduce(Conversation talk, String variant) {
        if (Table.of(variant).holding()) {
            rules(variant).forEach(talk::say);
        }
    }

    @Override
    List<Message> rules(String variant) {
        return Table.of(variant).holding()
                ? Lists.plus(super.rules(variant), Message.of("dice.how.typing"))
                : super.rules(variant);
    }

    @Override
    Optional<String> forcedMove(DiceState state) {
        return state.choosing() ? Optional.empty() : Optional.of(DiceGame.THROW);
    }

    @Override
    Message prompt(Conversation talk, DiceState state) {
        return Message.of("dice.prompt");
    }

    @Override
    Step<String> readMove(Conversation talk, DiceState state, String typed) {
        if (talk.means(typed, "dice.typed.all")) {
            return Step.accept(Hold.all(state.table().dice()).move());
        }
        String digits = typed.replaceAll(SEPARATORS, "");
        if (talk.means(typed, "dice.typed.none") || digits.equals("0") || typed.equals("-")) {
            return Step.accept(Hold.NONE.move());
        }
        if (!digits.matches("[1-6]+")) {
            return Step.reject("dice.how.typing");
        }
        Throw showing = state.showing().orElseThrow();
        return Hold.ofFaces(
                        showing, digits.chars().mapToObj(digit -> digit - '0').toList())
                .map(hold -> Step.accept(hold.move()))
                .orElseGet(() -> Step.reject("dice.refuse.faces", showing));
    }

    @Override
    void report(Conversation talk, DiceState after) {
        Throw showing = after.showing().orElseThrow();
        if (!after.table().holding()) {
            for (int place = 0; place < showing.faces().size(); place++) {
                talk.say("dice.die", place + 1, showing.faces().get(place));
            }
            talk.say("dice.points", showing.points());
        } else if (after.choosing()) {
            Message where = Message.of(
                    "dice.where",
                    after.scored().size() + 1,
                    after.table().turns(),
                    after.thrown().size());
            talk.say("dice.showing", where, showing, showing.points());
        } else {
            talk.say("dice.turn-scored", after.scored().size(), showing, showing.points(), after.points());
            talk.blankLine();
        }
    }

    /** A single throw's transcript has room for nothing more; {@code share} gives its code. */
    @Override
    void close(Conversation talk, DiceState state, Ending ending) {
        if (state.table().holding()) {
            talk.say(
                    ending.round().givenUp()
                            ? Message.of("dice.given-up", state.points())
                            : kit().narrator().result(state));
            sayStanding(talk, ending);
        }
    }
}
