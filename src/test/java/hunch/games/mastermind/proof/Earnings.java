package hunch.games.mastermind.proof;

import static hunch.games.mastermind.proof.Phrases.amounts;
import static hunch.games.mastermind.proof.Phrases.pegs;

import hunch.base.Message;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Which pegs of a guess earn which key pegs from a code. A phrase such as "2 black key pegs" names the kind. */
final class Earnings {
    private Earnings() {}

    static int total(Feedback keys) {
        return keys.black() + keys.white();
    }

    static int count(Message kind, Feedback keys) {
        return kind.key().endsWith("any") ? total(keys) : kind.key().endsWith("black") ? keys.black() : keys.white();
    }

    static List<Fact> named(Message kind, Message phrase, Code guess) {
        return kind.key().endsWith("black")
                ? pegs(phrase).stream()
                        .map(peg -> Fact.is(peg, guess.colourAt(peg)))
                        .toList()
                : amounts(phrase);
    }

    /** What in the guess earns key pegs of this kind from the code. */
    static List<Fact> earners(Message kind, Code guess, Code code) {
        if (kind.key().endsWith("black")) {
            return IntStream.range(0, guess.pegs())
                    .filter(peg -> guess.colourAt(peg) == code.colourAt(peg))
                    .mapToObj(peg -> Fact.is(peg, guess.colourAt(peg)))
                    .toList();
        }
        return kind.key().endsWith("white")
                ? whites(guess, code)
                : Claims.where(stock(guess), claim -> Positions.isTrue(claim, code));
    }

    static List<Fact> whites(Code guess, Code code) {
        return Claims.where(stock(guess), claim -> {
            long right = placesOf(claim.colour(), guess).stream()
                    .filter(peg -> code.colourAt(peg) == claim.colour())
                    .count();
            return claim.number() + right
                    <= Math.min(Positions.times(claim.colour(), guess), Positions.times(claim.colour(), code));
        });
    }

    static List<Integer> placesOf(int colour, Code code) {
        return IntStream.range(0, code.pegs())
                .filter(peg -> code.colourAt(peg) == colour)
                .boxed()
                .toList();
    }

    /** The pegs of a code without their order: its first red, its second red, and so on. */
    static List<Fact> stock(Code code) {
        List<Fact> stock = new ArrayList<>();
        for (int colour = 0; colour < Board.MAX_COLOURS; colour++) {
            for (int times = 1; times <= Positions.times(colour, code); times++) {
                stock.add(Fact.atLeast(colour, times));
            }
        }
        return stock;
    }
}
