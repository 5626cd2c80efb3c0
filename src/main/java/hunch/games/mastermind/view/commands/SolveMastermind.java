package hunch.games.mastermind.view.commands;

import hunch.cli.Command;
import hunch.cli.CommandException;
import hunch.cli.Flag;
import hunch.cli.Invocation;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Result;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.solver.Position;
import hunch.games.mastermind.solver.SearchTooLongException;
import hunch.games.mastermind.solver.Solver;
import hunch.games.mastermind.solver.Strategy;
import hunch.games.mastermind.solver.Tally;
import hunch.games.mastermind.view.typing.CodeReader;
import hunch.plain.ProgressLine;
import hunch.plain.Reports;
import hunch.text.Numerals;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** {@code hunch solve mastermind}: the next guess for someone at a real board, or a whole strategy's figures. */
public final class SolveMastermind {
    private static final Flag STRATEGY = Flag.withValue("--strategy", "NAME", "mastermind.flag.strategy")
            .choices(List.of("optimal", "knuth", "parts", "entropy"));
    private static final Flag OPENING = Flag.withValue("--opening", "CODE", "mastermind.flag.opening");
    private static final Flag SECRET = Flag.withValue("--secret", "CODE", "mastermind.flag.secret");
    private static final Flag ALL = Flag.onOff("--all", "mastermind.flag.all");

    private static final Flag EXPLAIN = Flag.onOff("--explain", "mastermind.flag.explain");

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
            .with(List.of(BoardFlags.PEGS, BoardFlags.COLOURS, BoardFlags.NO_REPEATS));

    private final Invocation invocation;
    private final Board board;
    /** For each row, the clues that it may stand for. */
    private final List<List<Clue>> clues;

    private final Map<String, Object> facts = new LinkedHashMap<>();
    private final List<String> sentences = new ArrayList<>();

    private SolveMastermind(Invocation invocation) {
        this.invocation = invocation;
        this.board = BoardFlags.board(invocation);
        this.clues = invocation.has(EXPLAIN)
                ? BoardFlags.clues(invocation, board).stream().map(List::of).toList()
                : BoardFlags.alternatives(invocation, board);
    }

    private static void run(Invocation invocation) {
        invocation.refuseTogether(SECRET, ALL);
        new SolveMastermind(invocation).solve();
    }

    private Result<Code> code(String typed) {
        return CodeReader.read(invocation.talk().words(), board, typed);
    }

    private void solve() {
        Optional<Code> secret = invocation.read(SECRET, this::code);
        // Once there are clues, the first guess has been made.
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
        String strategyName = strategy.name().toLowerCase(Locale.ROOT);
        try {
            ProgressLine.showing(
                    invocation.talk(),
                    "solve.progress",
                    solver::progress,
                    () -> noteFindings(solver, position, strategyName, secret));
        } catch (SearchTooLongException e) {
            throw CommandException.cannotBeDone(Message.of("solve.too-long", position.size()));
        }
        if (invocation.has(EXPLAIN)) {
            ProofReport explanation =
                    new ProofReport(board, clues.stream().map(Lists::last).toList());
            facts.putAll(explanation.json(invocation.talk().words()));
            explanation
                    .lines()
                    .forEach(line -> sentences.add(invocation.talk().words().say(line)));
        }
        if (invocation.has(Flag.JSON)) {
            invocation.printJson(facts);
        } else {
            sentences.forEach(invocation.talk().streams()::println);
        }
    }

    private Code noteFindings(Solver solver, Position position, String strategy, Optional<Code> secret) {
        Code guess = solver.nextGuess();
        note("possible", position.size(), "mastermind.hint.count", position.size());
        note("guess", guess.digits(), "solve.guess", guess, guess.colourNames(), strategy);
        facts.put("strategy", strategy);
        if (clues.stream().anyMatch(row -> row.size() > 1)) {
            facts.put(
                    "codes",
                    position.first(ProofReport.CODES_IN_JSON).stream()
                            .map(Code::digits)
                            .toList());
            if (position.size() <= ProofReport.CODES_IN_WORDS) {
                say("mastermind.hint.codes", position.first(position.size()));
            }
        }
        secret.ifPresent(code -> noteGame(solver.play(code), code));
        if (invocation.has(ALL)) {
            noteTally(solver.playAll(), position.size());
        }
        return guess;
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

    private void noteGame(List<Code> guesses, Code secret) {
        note("guesses", guesses.stream().map(Code::digits).toList(), "solve.game", secret, guesses.size());
        for (int i = 0; i < guesses.size(); i++) {
            say(
                    "plain.exchange",
                    clues.size() + i + 1,
                    guesses.get(i),
                    secret.answer(guesses.get(i)).message());
        }
    }

    private void noteTally(Tally tally, int codes) {
        note("total", tally.total(), "solve.total", tally.total(), Numerals.rounded((double) tally.total() / codes, 4));
        note("worst", tally.worst(), "solve.worst", tally.worst());
        note("distribution", tally.distribution(), "solve.distribution");
        int most = Collections.max(tally.distribution());
        for (int i = 0; i < tally.distribution().size(); i++) {
            sentences.add(
                    Reports.bar(Integer.toString(i + 1), tally.distribution().get(i), most));
        }
    }

    /** Each fact is noted in both forms, so that the two cannot differ. */
    private void note(String field, Object value, String key, Object... details) {
        facts.put(field, value);
        say(key, details);
    }

    private void say(String key, Object... details) {
        sentences.add(invocation.talk().words().say(key, details));
    }
}
