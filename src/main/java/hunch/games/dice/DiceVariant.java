package hunch.games.dice;

import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.core.Variant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A variant of Dice: how many dice, and whether they may be held. */
public record DiceVariant(int dice, boolean holding) implements Variant<DiceState> {
    public static final int MIN_DICE = 3;
    public static final int MAX_DICE = 10;

    private static final Throw EXAMPLE = new Throw(List.of(5, 2, 5, 1, 2, 6, 3, 6, 4, 6));

    public DiceVariant {
        if (!allows(dice)) {
            throw new IllegalArgumentException(dice + " dice");
        }
    }

    public static boolean allows(int dice) {
        return dice >= MIN_DICE && dice <= MAX_DICE;
    }

    @Override
    public String gameId() {
        return "dice";
    }

    @Override
    public String id() {
        return dice + (holding ? "-hold" : "");
    }

    public int turns() {
        return holding ? 5 : 1;
    }

    public int throwsPerTurn() {
        return holding ? 3 : 1;
    }

    @Override
    public Message title() {
        return Message.of(holding ? "dice.variant.hold" : "dice.variant", dice);
    }

    @Override
    public Message shortTitle() {
        return Message.of(holding ? "dice.variant.hold.short" : "dice.variant", dice);
    }

    @Override
    public Message rules() {
        return Message.of(holding ? "dice.rules.hold" : "dice.rules");
    }

    @Override
    public boolean hasChoices() {
        return holding;
    }

    @Override
    public DiceState start(SeededRandom random) {
        return new DiceState(this, drawThrows(random), List.of(), List.of(), Hold.NONE, List.of(), false);
    }

    /**
     * Draws every throw that a round could need. The order of the draws must not change, or stored rounds would replay
     * differently.
     */
    List<Throw> drawThrows(SeededRandom random) {
        return Stream.generate(() -> Throw.draw(dice, random))
                .limit((long) turns() * throwsPerTurn())
                .toList();
    }

    @Override
    public List<String> moves() {
        Stream<String> holds = IntStream.range(0, holding ? 1 << dice : 0).mapToObj(places -> new Hold(places).move());
        return Stream.concat(Stream.of(DiceState.THROW), holds).toList();
    }

    @Override
    public DiceState example() {
        Throw showing = new Throw(EXAMPLE.faces().subList(0, dice));
        Hold fives = Hold.ofFaces(showing, List.of(5, 5)).orElseThrow();
        return new DiceState(this, List.of(), List.of(), List.of(showing), fives, List.of(), false);
    }
}
