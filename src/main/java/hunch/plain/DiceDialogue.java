package hunch.plain;

import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Result;
import hunch.core.WholeNumber;
import hunch.games.dice.DiceRules;
import hunch.games.dice.DiceState;
import hunch.games.dice.DiceVariant;
import hunch.games.dice.Hold;
import hunch.games.dice.Throw;
import hunch.play.RoundEnding;
import java.util.List;
import java.util.Optional;

/** Dice, line by line. */
public final class DiceDialogue extends Dialogue<DiceState> {
    public DiceDialogue(GameKit<DiceState> kit) {
        super(kit);
    }

    @Override
    String chooseVariant(Conversation talk, List<String> among) {
        return askDice(talk, !among.isEmpty() && DiceVariant.of(among.get(0)).holding());
    }

    @Override
    String chooseFromMenu(Conversation talk) {
        return askDice(talk, talk.choose(List.of(Message.of("dice.mode.single"), Message.of("dice.mode.hold"))) == 1);
    }

    private static String askDice(Conversation talk, boolean holding) {
        int dice = talk.ask(
                Question.onOwnLine(Message.of("dice.how-many")),
                typed -> WholeNumber.between(typed, DiceVariant.MIN_DICE, DiceVariant.MAX_DICE));
        return new DiceVariant(dice, holding).id();
    }

    @Override
    void introduce(Conversation talk, String variant) {
        if (DiceVariant.of(variant).holding()) {
            rules(variant).forEach(talk::say);
        }
    }

    @Override
    List<Message> rules(String variant) {
        return DiceVariant.of(variant).holding()
                ? Lists.plus(super.rules(variant), Message.of("dice.how.typing"))
                : super.rules(variant);
    }

    @Override
    Optional<String> forcedMove(DiceState state) {
        return state.choosing() ? Optional.empty() : Optional.of(DiceRules.THROW);
    }

    @Override
    Message prompt(Conversation talk, DiceState state) {
        return Message.of("dice.prompt");
    }

    @Override
    Result<String> readMove(Conversation talk, DiceState state, String typed) {
        if (talk.means(typed, "dice.typed.all")) {
            return Result.accept(Hold.all(state.table().dice()).move());
        }
        String digits = typed.replaceAll(SEPARATORS, "");
        if (talk.means(typed, "dice.typed.none") || digits.equals("0") || typed.equals("-")) {
            return Result.accept(Hold.NONE.move());
        }
        if (!digits.matches("[1-6]+")) {
            return Result.reject("dice.how.typing");
        }
        Throw showing = state.showing().orElseThrow();
        return Hold.ofFaces(
                        showing, digits.chars().mapToObj(digit -> digit - '0').toList())
                .map(hold -> Result.accept(hold.move()))
                .orElseGet(() -> Result.reject("dice.refuse.faces", showing));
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
    void close(Conversation talk, DiceState state, RoundEnding ending) {
        if (state.table().holding()) {
            talk.say(
                    ending.round().givenUp()
                            ? Message.of("dice.given-up", state.points())
                            : kit().narrator().result(state));
            sayStanding(talk, ending);
        }
    }
}
