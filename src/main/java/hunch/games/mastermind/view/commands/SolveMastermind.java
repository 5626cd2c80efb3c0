package hunch.games.mastermind.view.commands;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.Result;
import hunch.cli.Command;
import hunch.cli.CommandException;
import hunch.cli.Flag;
import hunch.cli.Invocation;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.solver.Position;
import hunch.games.mastermind.solver.SearchTooLongException;
import hunch.games.mastermind.solver.Solver;
import hunch.games.mastermind.solver.Strategy;
import hunch.games.mastermind.solver.Tally;
import hunch.games.mastermind.view.typing.CodeReader;
import hunch.plain.LineConsole;
import hunch.plain.ProgressLine;
import hunch.plain.progress.ProgressReport;
import hunch.text.Numerals;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The command {@code hunch solve mastermind}, which prints the next guess for some clues, or a strategy's results over
 * all secrets.
 */
public final class SolveMastermind {
    private static final Flag STRATEGY = Flag.withValue("--strategy", "NAME", "mastermind.flag.strategy")
            .choices(List.of("optimal", "knuth", "parts", "entropy"));
    private static final Flag OPENING = Flag.withValue("--opening", "CODE", "mastermind.flag.opening");
    private static final Flag SECRET = Flag.withValue("--secret", "CODE", "mastermind.flag.secret");
    private static final Flag ALL = Flag.onOff("--all", "mastermind.flag.all");

    private static final Flag EXPLAIN = Flag.onOff("--explain", "mastermind.flag.explain");

    private static final int CODES_IN_JSON = 100;
    private static final int CODES_IN_WORDS = 12;

    public static final Command COMMAND = Command.of(
                    "solve mastermind",
                    "mastermind.about.solve",
                    SolveMastermind::run,
                    STRATEGY,
                    OPENING,
                    BoardFlags.CLUE,
                    SECRET,
                    ALL,
                    EXPLAIN,
                    Flag.JSON)
            .with(List.of(BoardFlags.DIGITS, BoardFlags.PEGS, BoardFlags.COLOURS, BoardFlags.NO_REPEATS));

    private final Invocation invocation;
    private final Board board;
    /** The possible clues for each row: one, or several if the row's count of whites is unknown. */
    private final List<List<Clue>> clues;

    /** The solver's result. The parts that were not asked for are null, and are left out of the JSON. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    @JsonPropertyOrder({"possible", "guess", "strategy", "guesses", "tally"})
    private record Solution(
            int possible,
            String guess,
            String strategy,
            @Nullable List<String> guesses,
            @JsonUnwrapped @Nullable Tally tally,
            @Nullable List<String> codes,
            @Nullable List<ProofReport.StepJson> steps,
            @Nullable Boolean complete) {}

    private SolveMastermind(Invocation invocation) {
        this.invocation = invocation;
        this.board = BoardFlags.board(invocation);
        this.clues = invocation.has(EXPLAIN)
                ? BoardFlags.clues(invocation, board).stream().map(List::of).toList()
                : BoardFlags.alternatives(invocation, board);
    }

    private static void run(Invocation invocation) {
        invocation.refuseTogether(SECRET, ALL);
        BoardFlags.chooseWords(invocation);
        new SolveMastermind(invocation).solve();
    }

    private Result<Code> code(String typed) {
        return CodeReader.read(invocation.console().words(), board, typed);
    }

    private void solve() {
        Optional<Code> secret = invocation.read(SECRET, this::code);
        // Ignore --opening if there are clues, since the first guess has already been made.
        Optional<Code> opening = invocation.read(OPENING, this::code).filter(unused -> clues.isEmpty());
        Optional<Strategy> chosen =
                invocation.choice(STRATEGY).map(name -> Strategy.valueOf(name.toUpperCase(Locale.ROOT)));
        Position position = position();
        if (secret.isPresent() && !position.contains(secret.get())) {
            throw CommandException.cannotBeDone(Message.of("solve.secret-misfits", secret.get()));
        }
        Strategy strategy = chosen.orElseGet(() -> Solver.defaultFor(position));
        if (strategy == Strategy.OPTIMAL && !Solver.canSolveOptimally(position)) {
            throw CommandException.cannotBeDone(
                    Message.of("solve.too-large", position.size(), Solver.optimalLimit(board)));
        }
        Solver solver = new Solver(position, strategy, opening);
        Optional<ProofReport> proof = invocation.has(EXPLAIN)
                ? Optional.of(
                        new ProofReport(board, clues.stream().map(Lists::last).toList()))
                : Optional.empty();
        Solution solution;
        try {
            solution = ProgressLine.showing(
                    invocation.console(),
                    "solve.progress",
                    solver::progress,
                    () -> solution(solver, position, strategy, secret, proof));
        } catch (SearchTooLongException e) {
            throw CommandException.cannotBeDone(Message.of("solve.too-long", position.size()));
        }
        if (invocation.has(Flag.JSON)) {
            invocation.printJson(solution);
        } else {
            say(solution, secret, proof);
        }
    }

    private Solution solution(
            Solver solver, Position position, Strategy strategy, Optional<Code> secret, Optional<ProofReport> proof) {
        boolean listsCodes = proof.isPresent() || clues.stream().anyMatch(row -> row.size() > 1);
        return new Solution(
                position.size(),
                solver.nextGuess().digits(),
                strategy.name().toLowerCase(Locale.ROOT),
                secret.map(code -> digits(solver.play(code))).orElse(null),
                invocation.has(ALL) ? solver.playAll() : null,
                listsCodes ? digits(position.first(CODES_IN_JSON)) : null,
                proof.map(report -> report.steps(invocation.console().words())).orElse(null),
                proof.map(ProofReport::complete).orElse(null));
    }

    private static List<String> digits(List<Code> codes) {
        return codes.stream().map(Code::digits).toList();
    }

    private void say(Solution solution, Optional<Code> secret, Optional<ProofReport> proof) {
        LineConsole console = invocation.console();
        console.say("mastermind.hint.count", solution.possible());
        console.say("solve.guess", solution.guess(), new Code(solution.guess()).colourNames(), solution.strategy());
        Optional.ofNullable(solution.guesses()).ifPresent(guesses -> sayGame(guesses, secret.orElseThrow()));
        Optional.ofNullable(solution.tally()).ifPresent(tally -> sayTally(tally, solution.possible()));
        proof.ifPresent(report -> report.lines().forEach(console::say));
        if (solution.codes() != null && solution.possible() <= CODES_IN_WORDS) {
            console.say("mastermind.hint.codes", solution.codes());
        }
    }

    private Position position() {
        Position position = Position.of(board, List.of());
        for (int row = 0; row < clues.size(); row++) {
            List<Clue> answers = clues.get(row);
            position = position.afterAnyOf(answers);
            if (position.size() == 0) {
                Clue clue = answers.get(0);
                String keys = answers.size() == 1
                        ? clue.feedback().toString()
                        : clue.feedback().black() + ",?";
                throw CommandException.cannotBeDone(
                        Message.of("solve.contradiction", row + 1, clue.guess() + "=" + keys));
            }
        }
        return position;
    }

    private void sayGame(List<String> guesses, Code secret) {
        invocation.console().say("solve.game", secret, guesses.size());
        for (int i = 0; i < guesses.size(); i++) {
            invocation
                    .console()
                    .say(
                            "plain.exchange",
                            clues.size() + i + 1,
                            guesses.get(i),
                            secret.answer(new Code(guesses.get(i))).message());
        }
    }

    private void sayTally(Tally tally, int codes) {
        LineConsole console = invocation.console();
        console.say("solve.total", tally.total(), Numerals.rounded((double) tally.total() / codes, 4));
        console.say("solve.worst", tally.worst());
        console.say("solve.distribution");
        int most = Collections.max(tally.distribution());
        for (int i = 0; i < tally.distribution().size(); i++) {
            console.streams()
                    .println(ProgressReport.bar(
                            Integer.toString(i + 1), tally.distribution().get(i), most));
        }
    }
}
