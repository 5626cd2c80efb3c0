package hunch.games.mastermind.coach;

import hunch.games.mastermind.Code;
import hunch.games.mastermind.proof.Fact;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A peg of a guess that the rows have already ruled out. */
record IdlePeg(Kind kind, int peg, int colour) {
    /** The reasons why a peg is ruled out, from the most wasteful to the least. */
    enum Kind {
        /** The peg's colour is not in the secret. */
        MISSING,
        /** The peg's colour may be in the secret, but not in this place. */
        MISPLACED
    }

    static List<IdlePeg> in(Code guess, Knowledge known) {
        return IntStream.range(0, guess.pegs())
                .mapToObj(peg -> at(peg, guess.colourAt(peg), known))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<IdlePeg> at(int peg, int colour, Knowledge known) {
        if (known.mayBe(peg, colour)) {
            return Optional.empty();
        }
        return Optional.of(new IdlePeg(known.isMissing(colour) ? Kind.MISSING : Kind.MISPLACED, peg, colour));
    }

    /** Returns the fact that rules this peg out. */
    Fact fact() {
        return switch (kind) {
            case MISSING -> Fact.atMost(colour, 0);
            case MISPLACED -> Fact.isNot(peg, colour);
        };
    }
}
