package hunch.games.dice;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.review.Truth;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The facts of a Dice position, counted from the faces on the table. */
public record HoldTruth(DiceState state) implements Truth {
    @Override
    public List<String> moves() {
        return state.choosing()
                ? IntStream.range(0, 1 << dice())
                        .mapToObj(places -> new Hold(places).move())
                        .toList()
                : List.of(DiceState.THROW);
    }

    @Override
    public int changes(String move, String other) {
        return Integer.bitCount(state.hold(move).places() ^ state.hold(other).places());
    }

    @Override
    public boolean followsMethod(String move) {
        return state.choosing() && held(move).faces().equals(heldByMethod(showing(), state.throwsLeft()));
    }

    /** Follows the three lines of the lesson, and returns the held faces in rising order. */
    public static List<Integer> heldByMethod(Throw showing, int throwsLeft) {
        List<Integer> held = new ArrayList<>(showing.faces());
        held.removeIf(face -> showing.count(face) == 1 || face <= 2 || (face == 3 && throwsLeft == 2));
        Stream.of(6, 5)
                .filter(face -> showing.count(face) == 1)
                .limit(Math.max(0, showing.faces().size() - held.size() - 2))
                .forEach(held::add);
        return held.stream().sorted().toList();
    }

    @Override
    public boolean breaks(String habit, String move) {
        Throw held = held(move);
        int unheld = dice() - held.faces().size();
        int highestLow = state.throwsLeft() == 2 ? 3 : 2;
        IntPredicate matching = face -> showing().count(face) >= 2;
        IntPredicate loneAndThrown = face -> showing().count(face) == 1 && held.count(face) == 0;
        return switch (habit) {
            case "stopped-early" -> unheld == 0 && !held.faces().stream().allMatch(matching::test);
            case "broke-set" ->
                IntStream.rangeClosed(highestLow + 1, 6)
                        .filter(matching)
                        .anyMatch(face -> held.count(face) < showing().count(face));
            case "low-pair" ->
                IntStream.rangeClosed(1, highestLow).filter(matching).anyMatch(face -> held.count(face) > 0);
            case "lone-die" -> IntStream.rangeClosed(1, 4).anyMatch(face -> held.count(face) == 1);
            case "dropped-high" ->
                (unheld >= 3 && (loneAndThrown.test(6) || loneAndThrown.test(5)))
                        || (unheld == 2 && loneAndThrown.test(6) && held.count(5) == 1);
            default -> throw new IllegalArgumentException(habit);
        };
    }

    @Override
    public boolean holds(Message sentence, String move, String better) {
        List<Object> said = sentence.details();
        return switch (sentence.key()) {
            case "why.forced.reason" -> !state.choosing();
            case "why.known.dice" -> said.equals(List.of(showing(), showing().points(), state.throwsLeft()));
            case "why.dice.merit.all" ->
                held(move).faces().size() == dice()
                        && said.equals(List.of(showing().points()));
            case "why.dice.merit.none" -> held(move).faces().isEmpty();
            case "why.dice.merit.match" -> isChanceOfMatch(said.get(0), held(move));
            case "why.dice.hold" -> said.equals(List.of(held(move)));
            case "why.dice.all" -> held(move).faces().size() == dice();
            case "why.dice.nothing", "why.hope.fresh" -> held(move).faces().isEmpty();
            case "why.hope.none" ->
                held(move).faces().size() == dice()
                        && said.equals(List.of(showing().points()));
            case "why.hope.any" -> isChanceOfMatch(said.get(0), held(move));
            case "why.hope.one", "why.hope.two" ->
                isChanceOfMatch(Lists.last(said), held(move))
                        && said.subList(0, said.size() - 1)
                                .equals(held(move).faces().stream().distinct().toList());
            default -> holdsOfOneFace(sentence, held(move), held(better));
        };
    }

    /** Checks a sentence about the dice of one face. The better hold must treat those dice differently. */
    private boolean holdsOfOneFace(Message sentence, Throw held, Throw better) {
        List<Integer> named = ((Throw) sentence.details().get(0)).faces();
        List<Object> figures = sentence.details().subList(1, sentence.details().size());
        int face = named.get(0);
        int count = named.size();
        int shown = showing().count(face);
        int own = held.count(face);
        int advised = better.count(face);
        boolean scoresSo = count >= 2 && figures.equals(List.of(count * face));
        boolean pairScoresSo = count == 1 && figures.equals(List.of(2 * face));
        return switch (sentence.key()) {
            case "why.dice.stopped" ->
                held.faces().size() == dice() && List.of(count, shown, advised).equals(List.of(1, 1, 0));
            case "why.dice.broke" -> scoresSo && shown == count && own < count && advised == count;
            case "why.dice.low" -> scoresSo && shown == count && face <= 3 && own > 0 && advised == 0;
            case "why.dice.lone" -> pairScoresSo && own == 1 && advised != 1;
            case "why.dice.high" -> pairScoresSo && own == 0 && advised == 1;
            case "why.dice.keep-set" -> scoresSo && own < count && advised == count;
            case "why.dice.free" -> own - advised == count;
            default -> false;
        };
    }

    /** Adds up the chance die by die. A chance short of certain is never rounded to 100. */
    private boolean isChanceOfMatch(Object percent, Throw held) {
        double oneDie = held.faces().stream().distinct().count() / 6.0;
        double chance = 0;
        for (int die = held.faces().size(); die < dice(); die++) {
            chance += (1 - chance) * oneDie;
        }
        double said = ((Number) ((Message) percent).details().get(0)).doubleValue();
        return said == 100 ? oneDie == 1 : Math.abs(said - Math.min(99, 100 * chance)) <= 0.5 + 1e-9;
    }

    private int dice() {
        return state.variant().dice();
    }

    private Throw showing() {
        return state.showing().orElseThrow();
    }

    private Throw held(String move) {
        return state.hold(move).from(showing());
    }
}
