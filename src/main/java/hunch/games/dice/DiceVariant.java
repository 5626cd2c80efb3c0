package hunch.games.dice;

/** A variant of Dice: how many dice, and whether they may be held. */
public record DiceVariant(int dice, boolean holding) {
    public static final int MIN_DICE = 3;
    public static final int MAX_DICE = 10;

    private static final String HOLD_SUFFIX = "-hold";

    public DiceVariant {
        if (!allows(dice)) {
            throw new IllegalArgumentException(dice + " dice");
        }
    }

    public static boolean allows(int dice) {
        return dice >= MIN_DICE && dice <= MAX_DICE;
    }

    public static DiceVariant of(String id) {
        return new DiceVariant(Integer.parseInt(id.replace(HOLD_SUFFIX, "")), id.endsWith(HOLD_SUFFIX));
    }

    public String id() {
        return dice + (holding ? HOLD_SUFFIX : "");
    }

    public int turns() {
        return holding ? 5 : 1;
    }

    public int throwsPerTurn() {
        return holding ? 3 : 1;
    }
}
