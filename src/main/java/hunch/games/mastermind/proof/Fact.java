package hunch.games.mastermind.proof;

import hunch.base.Message;
import java.util.ArrayList;
import java.util.List;

/**
 * A statement about the secret code, such as "place 2 is red" or "at most one green". Pegs and colours count from 0.
 *
 * @param number the peg for {@code IS} and {@code IS_NOT}; otherwise the number of times that the colour appears
 */
public record Fact(Kind kind, int colour, int number) {
    /** The form of a fact: a peg is or is not the colour, or the colour appears at least or at most n times. */
    public enum Kind {
        IS,
        IS_NOT,
        AT_LEAST,
        AT_MOST
    }

    public static Fact is(int peg, int colour) {
        return new Fact(Kind.IS, colour, peg);
    }

    public static Fact isNot(int peg, int colour) {
        return new Fact(Kind.IS_NOT, colour, peg);
    }

    public static Fact atLeast(int colour, int times) {
        return new Fact(Kind.AT_LEAST, colour, times);
    }

    public static Fact atMost(int colour, int times) {
        return new Fact(Kind.AT_MOST, colour, times);
    }

    public boolean isAboutAPeg() {
        return kind == Kind.IS || kind == Kind.IS_NOT;
    }

    public Fact opposite() {
        return switch (kind) {
            case IS -> isNot(number, colour);
            case IS_NOT -> is(number, colour);
            case AT_LEAST -> atMost(colour, number - 1);
            case AT_MOST -> atLeast(colour, number + 1);
        };
    }

    /** Returns whether {@code other} follows from this fact so directly that a proof need not state it. */
    public boolean implies(Fact other) {
        if (colour != other.colour) {
            return kind == Kind.IS && other.kind == Kind.IS_NOT && number == other.number;
        }
        return switch (other.kind) {
            case IS -> kind == Kind.IS && number == other.number;
            case IS_NOT -> kind == Kind.IS_NOT ? number == other.number : saysAbsent();
            case AT_LEAST -> kind == Kind.AT_LEAST && number >= other.number;
            case AT_MOST -> kind == Kind.AT_MOST && number <= other.number;
        };
    }

    /** Returns whether this fact can be shown as marks on a grid of colours by places. */
    public boolean canBeMarked() {
        return isAboutAPeg() || saysAbsent();
    }

    boolean saysAbsent() {
        return kind == Kind.AT_MOST && number == 0;
    }

    /** Returns how useful this fact is to a player, from 0 (a mere upper limit) to 5 (a peg's colour). */
    int worth() {
        return switch (kind) {
            case IS -> 5;
            case AT_LEAST -> 3;
            case AT_MOST -> saysAbsent() ? 4 : 0;
            case IS_NOT -> 1;
        };
    }

    /** Returns this fact as a clause with no capital and no full stop: "place 2 is not red". */
    public Message clause() {
        return Clauses.of(List.of(this));
    }

    static List<Fact> opposites(List<Fact> facts) {
        List<Fact> opposites = new ArrayList<>(facts.size());
        facts.forEach(fact -> opposites.add(fact.opposite()));
        return opposites;
    }

    /** Returns {@code facts} without duplicates, and without any fact that another of them implies. */
    static List<Fact> strongest(List<Fact> facts) {
        List<Fact> strongest = new ArrayList<>();
        for (Fact fact : facts) {
            if (!fact.followsFrom(strongest)) {
                strongest.removeIf(fact::implies);
                strongest.add(fact);
            }
        }
        return strongest;
    }

    boolean followsFrom(List<Fact> facts) {
        for (Fact fact : facts) {
            if (fact.implies(this)) {
                return true;
            }
        }
        return false;
    }
}
