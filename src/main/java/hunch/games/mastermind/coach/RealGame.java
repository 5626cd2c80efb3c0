package hunch.games.mastermind.coach;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.Result;
import hunch.core.Codebreaker;
import hunch.core.Moves;
import hunch.core.Replay;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.proof.Deductions;
import hunch.games.mastermind.solver.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Rows from a game at a real board, whose secret nobody has told the coach. */
public record RealGame(Board board, List<Clue> clues) {
    public RealGame {
        clues = List.copyOf(clues);
    }

    /** The first row that cannot be right, counted from 0, and why. */
    public record Fault(int row, Message reason) {}

    public static RealGame of(Board board, List<Codebreaker.Exchange> rows) {
        return new RealGame(board, rows.stream().map(Clue::of).toList());
    }

    public List<Codebreaker.Exchange> exchanges() {
        return clues.stream()
                .map(clue -> new Codebreaker.Exchange(
                        clue.guess().digits(), clue.feedback().toString()))
                .toList();
    }

    /** With a row corrected or, just past the last one, added. */
    public RealGame with(int row, Clue clue) {
        List<Clue> changed = new ArrayList<>(without(row).clues);
        changed.add(row, clue);
        return new RealGame(board, changed);
    }

    public RealGame without(int row) {
        return new RealGame(
                board,
                IntStream.range(0, clues.size())
                        .filter(kept -> kept != row)
                        .mapToObj(clues::get)
                        .toList());
    }

    public Optional<Fault> fault() {
        return IntStream.range(0, clues.size())
                .mapToObj(row -> faultIn(row).map(reason -> new Fault(row, reason)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<Message> faultIn(int row) {
        Clue clue = clues.get(row);
        Optional<Message> misfit = board.code(clue.guess().digits()).refusal();
        if (misfit.isPresent()) {
            return Optional.of(Message.of("analysis.row", row + 1, misfit.get()));
        }
        if (!clue.feedback().canHappenOn(board.pegs())) {
            return Optional.of(Message.of(
                    "analysis.row",
                    row + 1,
                    Message.of("mastermind.refuse.answer", clue.feedback().message(), board.pegs())));
        }
        if (row == board.guesses()) {
            return Optional.of(Message.of("analysis.too-many", row + 1, board.guesses()));
        }
        if (row > 0 && clues.get(row - 1).wins()) {
            return Optional.of(Message.of("analysis.after-win", row + 1, row));
        }
        return Position.of(board, clues.subList(0, row + 1)).size() == 0
                ? Optional.of(contradiction(row))
                : Optional.empty();
    }

    /** Names the other row too, where two alone cannot both be right. */
    private Message contradiction(int row) {
        Clue clue = clues.get(row);
        if (Position.of(board, List.of(clue)).size() == 0) {
            return Message.of(
                    "analysis.impossible",
                    row + 1,
                    clue.guess(),
                    clue.feedback().message());
        }
        return IntStream.range(0, row)
                .filter(other ->
                        Position.of(board, List.of(clues.get(other), clue)).size() == 0)
                .mapToObj(other -> Message.of("analysis.contradicts.row", row + 1, other + 1))
                .findFirst()
                .orElse(Message.of("analysis.contradicts", row + 1));
    }

    public boolean over() {
        return solved() || clues.size() >= board.guesses();
    }

    /** The count of the codes is always known here, so the hints begin with the second, and stay at the last. */
    public static int hintAfter(int hintsAsked) {
        return Math.min(MastermindState.HINTS_PER_GUESS, Math.max(1, hintsAsked) + 1);
    }

    /** The position for the coach's hints, in a game without a fault. */
    public MastermindState state(int hintsAsked) {
        return new MastermindState(board, Position.of(board, clues).first(1).get(0), clues, hintsAsked);
    }

    /** The proof of all that is certain, in a game without a fault. */
    public List<Message> explanation() {
        return new Deductions(board, clues).explain().inFull();
    }

    private boolean solved() {
        return !clues.isEmpty() && Lists.last(clues).wins();
    }

    /**
     * The rows as a finished round against some secret that fits them, since the coach never looks at the secret. A
     * game that is not over counts as given up there.
     */
    public Result<Replay<MastermindState>> replay() {
        Optional<Fault> fault = fault();
        if (fault.isPresent()) {
            return new Result.Rejected<>(fault.get().reason());
        }
        List<String> guesses = clues.stream().map(clue -> clue.guess().digits()).toList();
        return Replay.from(MastermindState.after(board, state(0).secret(), List.of()))
                .playAll(over() ? guesses : Lists.plus(guesses, Moves.GIVE_UP));
    }
}
