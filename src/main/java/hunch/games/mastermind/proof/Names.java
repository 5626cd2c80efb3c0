package hunch.games.mastermind.proof;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import java.util.ArrayList;
import java.util.List;

/** Names places and colours in a sentence. Everything that writes about a code uses these names. */
public final class Names {
    private Names() {}

    /** "red". Black and white carry their digit, so that neither is taken for a key peg. */
    public static Message colour(int colour) {
        return Message.of("proof.colour." + Code.DIGITS.charAt(colour));
    }

    /** "a", "a and b", "a, b and c". */
    public static Message all(List<Message> items) {
        return joined("proof.and", items);
    }

    /** "a, b or c", after a negation. */
    static Message none(List<Message> items) {
        return items.size() == 1
                ? items.get(0)
                : joined(
                        "proof.nor",
                        items.stream()
                                .map(item -> Message.of("proof.nor.item", item))
                                .toList());
    }

    static Message joined(String key, List<Message> items) {
        return items.size() == 1
                ? items.get(0)
                : Message.of(key, items.subList(0, items.size() - 1), Lists.last(items));
    }

    /** The messages one below the other. */
    public static Message lines(List<Message> lines) {
        return lines.stream()
                .reduce((above, below) -> Message.of("proof.lines", above, below))
                .orElseThrow();
    }

    /** The places that the facts speak of: "place 2", "places 1, 2 and 4". */
    static Message places(List<Fact> facts) {
        return places("proof.place", "proof.places", facts);
    }

    /** "at place 2", which some languages say by an ending. */
    static Message atPlaces(List<Fact> facts) {
        return places("proof.at-place", "proof.at-places", facts);
    }

    private static Message places(String one, String several, List<Fact> facts) {
        List<Integer> pegs = facts.stream()
                .map(fact -> fact.number() + 1)
                .distinct()
                .sorted()
                .toList();
        return pegs.size() == 1
                ? Message.of(one, pegs.get(0))
                : Message.of(several, pegs.subList(0, pegs.size() - 1), Lists.last(pegs));
    }

    /** The colours that the facts speak of: "red and green". */
    static Message colours(List<Fact> facts) {
        return all(each(facts));
    }

    static List<Message> each(List<Fact> facts) {
        return facts.stream()
                .map(Fact::colour)
                .distinct()
                .sorted()
                .map(Names::colour)
                .toList();
    }

    /** One peg for each claim of the form "at least so many": "red twice, green once and a second blue". */
    static Message amounts(List<Fact> claims) {
        // "Blue and red twice" would leave it open how often blue is meant.
        boolean counted = claims.stream()
                .anyMatch(claim -> claim.number() == 2 && claims.contains(Fact.atLeast(claim.colour(), 1)));
        List<Message> names = new ArrayList<>();
        for (int colour = 0; colour < Board.MAX_COLOURS; colour++) {
            List<Fact> own = Claims.about(colour, claims);
            if (own.contains(Fact.atLeast(colour, 1))) {
                names.add(counted ? repeated(colour, own.size()) : colour(colour));
            } else {
                own.forEach(claim -> names.add(nth(claim)));
            }
        }
        return all(names);
    }

    /** "red or a second blue", after a negation. */
    static Message anyOf(List<Fact> claims) {
        return joined("proof.or", claims.stream().map(Names::nth).toList());
    }

    private static Message nth(Fact claim) {
        return claim.number() == 1
                ? colour(claim.colour())
                : Message.of("proof.nth." + claim.number(), colour(claim.colour()));
    }

    /** Each colour as often as its claim says: "red twice and yellow twice". */
    static Message repeats(List<Fact> claims) {
        return all(claims.stream()
                .map(claim -> repeated(claim.colour(), claim.number()))
                .toList());
    }

    private static Message repeated(int colour, int times) {
        return Message.of("proof.repeated", colour(colour), times(times));
    }

    static Message times(int times) {
        return Message.of("proof.times." + times);
    }
}
