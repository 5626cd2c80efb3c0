package hunch.games.dice.view;

import hunch.cli.Flag;
import hunch.cli.Invocation;
import hunch.cli.VariantFlags;
import hunch.games.dice.DiceState;
import hunch.games.dice.DiceVariant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The command-line flags that choose the number of dice and hold mode. */
final class DiceFlags {
    static final Flag DICE = Flag.withValue("--dice", "N", "dice.flag.dice");
    private static final Flag HOLD = Flag.onOff("--hold", "dice.flag.hold");
    static final VariantFlags<DiceState> VARIANT = new VariantFlags<>(List.of(DICE, HOLD), DiceFlags::variants);

    private DiceFlags() {}

    static Optional<Integer> count(Invocation invocation) {
        return invocation.number(DICE, DiceVariant.MIN_DICE, DiceVariant.MAX_DICE);
    }

    private static List<DiceVariant> variants(Invocation invocation) {
        boolean holding = invocation.has(HOLD);
        Optional<Integer> dice = count(invocation);
        if (!holding && dice.isEmpty()) {
            return List.of();
        }
        return IntStream.rangeClosed(dice.orElse(DiceVariant.MIN_DICE), dice.orElse(DiceVariant.MAX_DICE))
                .mapToObj(count -> new DiceVariant(count, holding))
                .toList();
    }
}
