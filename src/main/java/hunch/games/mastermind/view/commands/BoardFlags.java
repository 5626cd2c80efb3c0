package hunch.games.mastermind.view.commands;

import hunch.cli.CommandException;
import hunch.cli.Flag;
import hunch.cli.Invocation;
import hunch.cli.VariantFlags;
import hunch.core.Result;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.view.typing.ClueReader;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** The flags that choose a board, and those that put rows on it. */
public final class BoardFlags {
    static final Flag PEGS = Flag.withValue("--pegs", "N", "mastermind.flag.pegs");
    static final Flag COLOURS =
            Flag.withValue("--colours", "N", "mastermind.flag.colours").alias("--colors");
    static final Flag NO_REPEATS = Flag.onOff("--no-repeats", "mastermind.flag.no-repeats");
    static final Flag CLUE = Flag.withValue("--clue", "CODE=B,W", "mastermind.flag.clue");
    private static final Flag GUESSES = Flag.withValue("--guesses", "N", "mastermind.flag.guesses");
    private static final Flag DIFFICULTY = Flag.withValue("--difficulty", "LEVEL", "mastermind.flag.difficulty")
            .choices(Board.NAMED.stream().map(Board::id).toList());
    private static final List<Flag> ALL = List.of(DIFFICULTY, PEGS, COLOURS, GUESSES, NO_REPEATS);

    public static final VariantFlags<MastermindState> VARIANT = new VariantFlags<>(
            ALL, invocation -> ALL.stream().anyMatch(invocation::has) ? List.of(board(invocation)) : List.of());

    private BoardFlags() {}

    /** The board of the difficulty, or the classic one, with whatever the other flags change. */
    static Board board(Invocation invocation) {
        Board base = invocation
                .choice(DIFFICULTY)
                .map(id -> Board.NAMED.get(DIFFICULTY.choices().indexOf(id)))
                .orElse(Board.CLASSIC);
        int pegs = invocation.number(PEGS, Board.MIN_PEGS, Board.MAX_PEGS).orElse(base.pegs());
        int colours =
                invocation.number(COLOURS, Board.MIN_COLOURS, Board.MAX_COLOURS).orElse(base.colours());
        int guesses = invocation.number(GUESSES, 1, Board.MAX_GUESSES).orElse(base.guesses());
        boolean repeats = base.repeats() && !invocation.has(NO_REPEATS);
        Board.fault(pegs, colours, guesses, repeats).ifPresent(fault -> {
            throw CommandException.wrongCall(fault);
        });
        return new Board(pegs, colours, guesses, repeats);
    }

    static List<Clue> clues(Invocation invocation, Board board) {
        return rows(invocation, typed -> ClueReader.read(invocation.talk().words(), board, typed));
    }

    /** For each row, the clues that it may stand for: several where its whites are not known. */
    static List<List<Clue>> alternatives(Invocation invocation, Board board) {
        return rows(
                invocation,
                typed -> ClueReader.readAlternatives(invocation.talk().words(), board, typed));
    }

    /** Reads every {@code --clue}. A refusal names its row. */
    private static <T> List<T> rows(Invocation invocation, Function<String, Result<T>> reading) {
        AtomicInteger row = new AtomicInteger();
        return invocation.readAll(CLUE, typed -> {
            row.incrementAndGet();
            Result<T> read = reading.apply(typed);
            return read.refusal()
                    .map(reason -> Result.<T>reject("analysis.row", row.get(), reason))
                    .orElse(read);
        });
    }
}
