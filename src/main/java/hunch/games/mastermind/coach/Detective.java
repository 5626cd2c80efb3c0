package hunch.games.mastermind.coach;

import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.coach.Deduction.Kind;
import hunch.games.mastermind.solver.Census;
import hunch.games.mastermind.solver.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds what is certain about the secret, and picks what is most worth saying. */
final class Detective {
    private final Board board;
    private final List<Clue> clues;
    private final Census now;
    private final Census beforeLastClue;

    private Detective(Board board, List<Clue> clues) {
        this.board = board;
        this.clues = clues;
        this.now = Position.of(board, clues).census();
        this.beforeLastClue =
                Position.of(board, clues.subList(0, clues.size() - 1)).census();
    }

    static Optional<Deduction> mostUseful(Board board, List<Clue> clues) {
        return clues.isEmpty() ? Optional.empty() : new Detective(board, clues).mostUseful();
    }

    /** What takes thought comes first, then what the last clue has just settled, then what tells most. */
    private Optional<Deduction> mostUseful() {
        List<Deduction> certain = new ArrayList<>();
        for (int colour = 0; colour < board.colours(); colour++) {
            aboutNumber(colour).ifPresent(certain::add);
            certain.addAll(aboutPlaces(colour));
        }
        return certain.stream()
                .min(Comparator.comparing(this::isRestatement)
                        .thenComparing(deduction -> deduction.kind() == Kind.PEG_IS_NOT)
                        .thenComparing(deduction -> deduction.isCertainIn(beforeLastClue))
                        .thenComparing(Deduction::kind));
    }

    private boolean isRestatement(Deduction deduction) {
        return clues.stream().anyMatch(deduction::restates);
    }

    /** The most that is certain about how often a colour appears, unless the rules alone say it. */
    private Optional<Deduction> aboutNumber(int colour) {
        int least = 0;
        while (now.withAtLeast(colour, least + 1) == now.size()) {
            least++;
        }
        boolean neverMore = now.withAtLeast(colour, least + 1) == 0;
        if (least == 0) {
            return neverMore ? Optional.of(new Deduction(Kind.ABSENT, colour, 0)) : Optional.empty();
        }
        if (!board.repeats() && board.colours() == board.pegs()) {
            return Optional.empty();
        }
        if (neverMore && board.repeats()) {
            return Optional.of(new Deduction(Kind.EXACTLY, colour, least));
        }
        return Optional.of(
                least == 1 ? new Deduction(Kind.PRESENT, colour, 0) : new Deduction(Kind.AT_LEAST, colour, least));
    }

    private List<Deduction> aboutPlaces(int colour) {
        List<Deduction> certain = new ArrayList<>();
        // Where an absent colour does not stand goes without saying.
        for (int peg = 0; peg < board.pegs() && now.withAtLeast(colour, 1) > 0; peg++) {
            if (now.withColourAt(peg, colour) == now.size()) {
                certain.add(new Deduction(Kind.PEG_IS, colour, peg));
            } else if (now.withColourAt(peg, colour) == 0) {
                certain.add(new Deduction(Kind.PEG_IS_NOT, colour, peg));
            }
        }
        return certain;
    }
}
