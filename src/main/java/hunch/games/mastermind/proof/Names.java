package hunch.games.mastermind.proof;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import java.util.ArrayList;
import java.util.List;

/** Builds the phrases that name places and colours. Every text about a code uses these names. */
public final class Names {
    private Names() {}

    /** Returns a colour's name, such as "red". Black and white carry their digit, to tell them from key pegs. */
    public static Message colour(int colour) {
        return Message.of("proof.colour." + Code.DIGITS.charAt(colour));
    }

    /** Joins {@code items} with "and": "a", "a and b", "a, b and c". */
    public static Message all(List<Message> items) {
        return joined("proof.and", items);
    }

    /** Joins {@code items} for use after a negation: "a, b or c". */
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

    /** Joins {@code lines} into one message, each on a line of its own. */
    public static Message lines(List<Message> lines) {
        return lines.stream()
                .reduce((above, below) -> Message.of("proof.lines", above, below))
                .orElseThrow();
    }

    /** Names the places that {@code facts} are about: "place 2", "places 1, 2 and 4". */
    static Message places(List<Fact> facts) {
        return places("proof.place", "proof.places", facts);
    }

    /** Names the places as in "at place 2". It has its own messages, since some languages use a word ending. */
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

    /** Names the colours that {@code facts} are about: "red and green". */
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

    /**
     * Names the pegs that {@code AT_LEAST} claims stand for, one per claim: "red twice, green once and a second blue".
     */
    static Message amounts(List<Fact> claims) {
        // If one colour is counted, count them all: "blue and red twice" leaves it unclear how often blue appears.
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

    /** Names {@code AT_LEAST} claims for use after a negation: "red or a second blue". */
    static Message anyOf(List<Fact> claims) {
        return joined("proof.or", claims.stream().map(Names::nth).toList());
    }

    private static Message nth(Fact claim) {
        return claim.number() == 1
                ? colour(claim.colour())
                : Message.of("proof.nth." + claim.number(), colour(claim.colour()));
    }

    /** Names each claim's colour with its number: "red twice and yellow twice". */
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
