package hunch.games.dice;

import hunch.core.Game;
import hunch.core.Goal;
import hunch.core.Variants;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the {@link Game} for Dice from its variants, coach, lesson and match rules. */
public final class DiceGame {
    private DiceGame() {}

    public static Game<DiceState> create() {
        List<DiceVariant> bySize = IntStream.rangeClosed(DiceVariant.MIN_DICE, DiceVariant.MAX_DICE)
                .boxed()
                .flatMap(dice -> Stream.of(new DiceVariant(dice, false), new DiceVariant(dice, true)))
                .toList();
        List<DiceVariant> byMode = bySize.stream()
                .sorted(Comparator.comparing(DiceVariant::holding))
                .toList();
        DiceCoach coach = new DiceCoach();
        return new Game<>(
                "dice",
                2,
                Goal.MOST,
                new Variants<>(byMode, bySize, new DiceVariant(5, false), date -> new DiceVariant(5, true)),
                coach,
                List.of(HoldLesson.LESSON),
                Optional.of(coach),
                Optional.empty(),
                Optional.of(new DiceMatches()),
                Optional.empty());
    }
}
