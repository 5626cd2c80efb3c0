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

/** The rows of a game played on a physical board, whose secret the program does not know. */
public record RealGame(Board board, List<Clue> clues) {
    public RealGame {
        clues = List.copyOf(clues);
    }

    /** A row that cannot be right, counted from 0, and the reason. */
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

    /**
     * Returns a copy in which {@code clue} replaces {@code row}, or is appended if {@code row} is just past the end.
     */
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

    /**
     * Explains why no code fits the rows up to {@code row}. If a single earlier row conflicts with it, names that row
     * too.
     */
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

    /**
     * Returns the number of the next hint, 2 or 3. Hint 1, the count of the codes, is skipped because the analysis
     * board always shows it.
     */
    public static int hintAfter(int hintsAsked) {
        return Math.min(MastermindState.HINTS_PER_GUESS, Math.max(1, hintsAsked) + 1);
    }

    /** Returns a state to ask for hints on, whose secret is the first code that fits. The game must have no fault. */
    public MastermindState state(int hintsAsked) {
        return new MastermindState(board, Position.of(board, clues).first(1).get(0), clues, hintsAsked);
    }

    /** Returns the proof of every fact that the rows make certain. The game must have no fault. */
    public List<Message> explanation() {
        return new Deductions(board, clues).explain().inFull();
    }

    private boolean solved() {
        return !clues.isEmpty() && Lists.last(clues).wins();
    }

    /**
     * Returns the rows as a finished round, or rejects them with their fault. Any secret that fits serves, since the
     * coach never looks at it. An unfinished game counts as given up.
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
