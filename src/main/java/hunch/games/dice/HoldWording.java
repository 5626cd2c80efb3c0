package hunch.games.dice;

import hunch.base.Message;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Explains a hold by the dice that it keeps. Each {@link Throw} named {@code held} holds only those dice. */
final class HoldWording {
    private HoldWording() {}

    /** Says how the dice that show {@code face} broke the tip of {@code habit}. */
    static Message reason(DiceHabit habit, int face, Throw showing, Throw held) {
        Throw shown = diceShowing(face, showing);
        Throw kept = diceShowing(face, held);
        return switch (habit) {
            case STOPPED_EARLY -> Message.of("why.dice.stopped", shown);
            case BROKE_SET -> Message.of("why.dice.broke", shown, shown.points());
            case LOW_PAIR -> Message.of("why.dice.low", shown, shown.points());
            case LONE_DIE -> Message.of("why.dice.lone", kept, 2 * face);
            case DROPPED_HIGH -> Message.of("why.dice.high", shown, 2 * face);
        };
    }

    /** Names the face that the two holds treat most differently. */
    static Message compare(Throw held, Throw better) {
        int face = IntStream.rangeClosed(1, Throw.SIDES)
                .boxed()
                .max(Comparator.comparingInt(each -> Math.abs(held.count(each) - better.count(each))))
                .orElseThrow();
        if (better.count(face) < held.count(face)) {
            return Message.of(
                    "why.dice.free", new Throw(Collections.nCopies(held.count(face) - better.count(face), face)));
        }
        Throw kept = diceShowing(face, better);
        return kept.points() > 0
                ? Message.of("why.dice.keep-set", kept, kept.points())
                : Message.of("why.dice.high", kept, 2 * face);
    }

    static Message merit(Throw showing, Throw held) {
        int thrown = showing.faces().size() - held.faces().size();
        if (thrown == 0) {
            return Message.of("why.dice.merit.all", held.points());
        }
        return held.faces().isEmpty()
                ? Message.of("why.dice.merit.none")
                : Message.of("why.dice.merit.match", chanceOfMatch(held, thrown));
    }

    /** Names the faces that the next throw of {@code thrown} dice should bring. */
    static Message hope(Throw held, int thrown) {
        List<Integer> faces = held.faces().stream().distinct().toList();
        Message chance = chanceOfMatch(held, thrown);
        return switch (faces.size()) {
            case 1 -> Message.of("why.hope.one", faces.get(0), chance);
            case 2 -> Message.of("why.hope.two", faces.get(0), faces.get(1), chance);
            default -> Message.of("why.hope.any", chance);
        };
    }

    /** Counts the next throw alone, so that a player can work the chance out too. */
    private static Message chanceOfMatch(Throw held, int thrown) {
        double miss = Math.pow(1 - (double) held.faces().stream().distinct().count() / Throw.SIDES, thrown);
        return Message.of("percent", miss == 0 ? 100 : Math.min(99, Math.round(100 * (1 - miss))));
    }

    private static Throw diceShowing(int face, Throw dice) {
        return new Throw(Collections.nCopies(dice.count(face), face));
    }
}
