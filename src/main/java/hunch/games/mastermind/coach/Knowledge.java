package hunch.games.mastermind.coach;

import hunch.base.Message;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.proof.Deductions;
import hunch.games.mastermind.proof.Grid;
import hunch.games.mastermind.proof.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The facts about the secret that the played rows make certain. Pegs and colours count from 0.
 *
 * @param size the number of codes that fit
 * @param codes every code that fits, or an empty list when there are too many to list
 */
public record Knowledge(Grid certain, int size, List<Code> codes) {
    static final int MOST_LISTED = 8;

    public static Knowledge of(Board board, List<Clue> clues) {
        Deductions deductions = new Deductions(board, clues);
        int size = deductions.count();
        return new Knowledge(deductions.certain(), size, size <= MOST_LISTED ? deductions.codes(size) : List.of());
    }

    public Board board() {
        return certain.board();
    }

    public boolean mayBe(int peg, int colour) {
        return certain.canBe(peg, colour);
    }

    public boolean isMissing(int colour) {
        return certain.most(colour) == 0;
    }

    /**
     * Lists the possible codes if they are few. Otherwise names the missing colours and the known facts about each peg.
     */
    List<Message> inWords() {
        if (!codes.isEmpty()) {
            return List.of(Message.of("why.known.codes", codes));
        }
        List<Integer> missing = colours(this::isMissing);
        List<Message> pegs = new ArrayList<>();
        for (int peg = 0; peg < board().pegs(); peg++) {
            int place = peg;
            List<Integer> closed = colours(colour -> !mayBe(place, colour) && !missing.contains(colour));
            List<Integer> open = colours(colour -> mayBe(place, colour));
            if (open.size() == 1) {
                pegs.add(Message.of("why.known.peg.is", peg + 1, Names.colour(open.get(0))));
            } else if (!closed.isEmpty()) {
                pegs.add(Message.of(
                        "why.known.peg.not",
                        peg + 1,
                        closed.stream().map(Names::colour).toList()));
            }
        }
        if (!missing.isEmpty()) {
            pegs.add(
                    0,
                    Message.of(
                            "why.known.missing",
                            missing.stream().map(Names::colour).toList()));
        }
        return pegs.isEmpty() ? List.of(Message.of("why.known.nothing")) : pegs;
    }

    private List<Integer> colours(IntPredicate wanted) {
        return IntStream.range(0, board().colours()).filter(wanted).boxed().toList();
    }
}
