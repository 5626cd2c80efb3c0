package hunch.games.mastermind.view.commands;

import hunch.base.Message;
import hunch.base.Result;
import hunch.cli.CommandException;
import hunch.cli.Flag;
import hunch.cli.Invocation;
import hunch.cli.VariantFlags;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.view.typing.ClueReader;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The command-line flags that choose a Mastermind board and give its clues. */
public final class BoardFlags {
    static final Flag PEGS = Flag.withValue("--pegs", "N", "mastermind.flag.pegs");
    static final Flag COLOURS =
            Flag.withValue("--colours", "N", "mastermind.flag.colours").alias("--colors");
    static final Flag NO_REPEATS = Flag.onOff("--no-repeats", "mastermind.flag.no-repeats");
    static final Flag CLUE = Flag.withValue("--clue", "CODE=B,W", "mastermind.flag.clue");
    static final Flag DIGITS = Flag.onOff("--digits", "mastermind.flag.digits");
    private static final Flag GUESSES = Flag.withValue("--guesses", "N", "mastermind.flag.guesses");
    private static final Flag DIFFICULTY = Flag.withValue("--difficulty", "LEVEL", "mastermind.flag.difficulty")
            .choices(Board.NAMED.stream().map(Board::id).toList());
    private static final List<Flag> ALL = List.of(DIFFICULTY, PEGS, COLOURS, GUESSES, NO_REPEATS);

    public static final VariantFlags<MastermindState> VARIANT = new VariantFlags<>(
            ALL, invocation -> ALL.stream().anyMatch(invocation::has) ? List.of(board(invocation)) : List.of());

    private BoardFlags() {}

    /** Returns the board that {@code --difficulty} names, or the classic board, adjusted by the other flags. */
    static Board board(Invocation invocation) {
        Board base = invocation
                .choice(DIFFICULTY)
                .map(id -> Board.NAMED.get(DIFFICULTY.choices().indexOf(id)))
                .orElse(Board.CLASSIC);
        boolean digits = invocation.has(DIGITS);
        int pegs = invocation
                .number(PEGS, Board.MIN_PEGS, Board.MAX_PEGS)
                .or(() -> typedGuesses(invocation).stream()
                        .map(String::length)
                        .findFirst()
                        .filter(first -> digits))
                .orElse(base.pegs());
        int colours = invocation
                .number(COLOURS, Board.MIN_COLOURS, Board.MAX_COLOURS)
                .orElse(digits ? Board.MAX_COLOURS : base.colours());
        int guesses = invocation.number(GUESSES, 1, Board.MAX_GUESSES).orElse(base.guesses());
        boolean repeats = base.repeats() && !invocation.has(NO_REPEATS);
        return Board.of(pegs, colours, guesses, repeats).orElseThrow(CommandException::wrongCall);
    }

    /** Makes later messages speak of digits instead of colours, if {@code --digits} was given. */
    static void chooseWords(Invocation invocation) {
        if (invocation.has(DIGITS)) {
            invocation.console().useVocabulary("digits");
        }
    }

    /** Returns the guess of each {@code --clue} whose guess is written in digits. */
    private static List<String> typedGuesses(Invocation invocation) {
        return invocation.readAll(CLUE, typed -> Result.accept(ClueReader.digitsOfGuess(typed))).stream()
                .flatMap(Optional::stream)
                .toList();
    }

    /**
     * Returns the flags to suggest so that all {@code guesses} fit the board, or "" if they fit already or no board
     * fits them.
     */
    private static String flagsToFit(List<String> guesses, Board board) {
        Set<Integer> lengths = guesses.stream().map(String::length).collect(Collectors.toSet());
        int pegs = lengths.stream().findFirst().orElse(0);
        if (lengths.size() != 1 || pegs < Board.MIN_PEGS || pegs > Board.MAX_PEGS) {
            return "";
        }
        int colours = 1
                + String.join("", guesses)
                        .chars()
                        .map(Code.DIGITS::indexOf)
                        .max()
                        .orElseThrow();
        if (colours == Board.MAX_COLOURS && board.colours() < colours) {
            return DIGITS.toString();
        }
        return ((pegs == board.pegs() ? "" : PEGS + " " + pegs)
                        + (colours <= board.colours() ? "" : " " + COLOURS + " " + colours))
                .strip();
    }

    static List<Clue> clues(Invocation invocation, Board board) {
        return rows(
                invocation, board, typed -> ClueReader.read(invocation.console().words(), board, typed));
    }

    /** Returns the possible clues for each {@code --clue}: one, or several if its count of whites is unknown. */
    static List<List<Clue>> alternatives(Invocation invocation, Board board) {
        return rows(
                invocation,
                board,
                typed -> ClueReader.readAlternatives(invocation.console().words(), board, typed));
    }

    /** Reads every {@code --clue}. A refusal names its row, and any flags that would make the clues fit. */
    private static <T> List<T> rows(Invocation invocation, Board board, Function<String, Result<T>> reading) {
        AtomicInteger row = new AtomicInteger();
        String flags = flagsToFit(typedGuesses(invocation), board);
        return invocation.readAll(CLUE, typed -> {
            row.incrementAndGet();
            Result<T> read = reading.apply(typed);
            return read.refusal()
                    .map(reason -> Result.<T>reject(
                            "analysis.row",
                            row.get(),
                            flags.isEmpty() ? reason : Message.of("mastermind.refuse.flags", reason, flags)))
                    .orElse(read);
        });
    }
}
