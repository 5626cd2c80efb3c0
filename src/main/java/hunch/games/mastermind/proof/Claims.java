package hunch.games.mastermind.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Static methods on lists of claims. A claim is a {@link Fact} that may be true or false. */
final class Claims {
    private Claims() {}

    /** Returns the claims that pass {@code test}. Uses a loop, not a stream: a proof calls it some 100,000 times. */
    static List<Fact> where(List<Fact> claims, Predicate<Fact> test) {
        List<Fact> passed = new ArrayList<>(claims.size());
        for (Fact claim : claims) {
            if (test.test(claim)) {
                passed.add(claim);
            }
        }
        return passed;
    }

    static List<Fact> about(int colour, List<Fact> claims) {
        return where(claims, claim -> claim.colour() == colour);
    }

    static List<Fact> notAbout(int colour, List<Fact> claims) {
        return where(claims, claim -> claim.colour() != colour);
    }

    static List<Fact> ofOtherColours(List<Fact> claims, List<Fact> than) {
        return where(claims, claim -> about(claim.colour(), than).isEmpty());
    }

    static List<Fact> without(List<Fact> claims, List<Fact> unwanted) {
        return where(claims, claim -> !unwanted.contains(claim));
    }

    static List<Fact> both(List<Fact> first, List<Fact> second) {
        List<Fact> all = new ArrayList<>(first);
        all.addAll(second);
        return all;
    }
}
