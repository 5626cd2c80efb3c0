package hunch.cli;

import hunch.core.Message;
import hunch.core.Step;
import hunch.mastermind.Board;
import hunch.mastermind.Clue;
import hunch.mastermind.Code;
import hunch.mastermind.Feedback;
import hunch.mastermind.solver.Position;
import hunch.mastermind.solver.Solver;
import hunch.mastermind.solver.Strategy;
import hunch.mastermind.solver.Tally;
import hunch.plain.Reports;
import hunch.text.Numerals;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code hunch solve mastermind}: the next guess for someone at a real board, or a whole strategy's figures. */
final class SolveMastermind {
    static final List<String> STRATEGIES = List.of("optimal", "knuth", "parts", "entropy");

    private final Call call;
    private final Board board;
    private final List<Clue> clues;
    private final Map<String, Object> facts = new LinkedHashMap<>();
    private final List<String> sentences = new ArrayList<>();

    private SolveMastermind(Call call) {
        this.call = call;
        this.board = PlayCommands.board(call);
        this.clues = call.texts(Flag.CLUE).stream()
                .map(typed -> Call.checked(Flag.CLUE, typed, clue(typed)))
                .toList();
    }

    static void run(Call call) {
        call.refuseTogether(Flag.SECRET, Flag.ALL);
        new SolveMastermind(call).solve();
    }

    private Step<Code> code(String typed) {
        return board.code(typed.replaceAll("[\\s,-]", ""));
    }

    private Step<Clue> clue(String typed) {
        Matcher parts = Pattern.compile("(.*)=\\s*([0-9])\\s*,\\s*([0-9])").matcher(typed);
        if (!parts.matches()) {
            return Step.reject("solve.clue-form");
        }
        Feedback feedback = new Feedback(Integer.parseInt(parts.group(2)), Integer.parseInt(parts.group(3)));
        if (feedback.black() + feedback.white() > board.pegs()) {
            return Step.reject("mastermind.refuse.answer", feedback.message(), board.pegs());
        }
        return code(parts.group(1)).map(guess -> new Clue(guess, feedback));
    }

    private void solve() {
        Optional<Code> secret = call.read(Flag.SECRET, this::code);
        // Once there are clues, the first guess has been made.
        Optional<Code> opening = call.read(Flag.OPENING, this::code).filter(unused -> clues.isEmpty());
        Optional<Strategy> chosen =
                call.choice(Flag.STRATEGY, STRATEGIES).map(name -> Strategy.valueOf(name.toUpperCase(Locale.ROOT)));
        Position position = position();
        if (secret.isPresent() && !position.contains(secret.get())) {
            throw Stop.cannotBeDone(Message.of("solve.secret-misfits", secret.get()));
        }
        Strategy strategy = chosen.orElseGet(() -> Solver.defaultFor(position));
        if (strategy == Strategy.OPTIMAL && !Solver.canSolveOptimally(position)) {
            throw Stop.cannotBeDone(Message.of("solve.too-large", position.size(), Solver.optimalLimit(board)));
        }
        Solver solver = new Solver(position, strategy, opening);
        String strategyName = strategy.name().toLowerCase(Locale.ROOT);
        Progress.showing(call, solver::progress, () -> {
            Code guess = solver.nextGuess();
            note("possible", position.size(), "mastermind.hint.count", position.size());
            note("guess", guess, "solve.guess", guess, guess.colourNames(), strategyName);
            facts.put("strategy", strategyName);
            secret.ifPresent(code -> noteGame(solver.play(code), code));
            if (call.has(Flag.ALL)) {
                noteTally(solver.playAll(), position.size());
            }
        });
        (call.has(Flag.JSON) ? List.of(JsonOutput.write(facts)) : sentences)
                .forEach(call.talk().lines()::println);
    }

    private Position position() {
        Position position = Position.of(board, clues);
        if (position.size() > 0) {
            return position;
        }
        int count = 1;
        while (Position.of(board, clues.subList(0, count)).size() > 0) {
            count++;
        }
        Clue culprit = clues.get(count - 1);
        throw Stop.cannotBeDone(Message.of("solve.contradiction", count, culprit.guess() + "=" + culprit.feedback()));
    }

    private void noteGame(List<Code> guesses, Code secret) {
        note("guesses", guesses, "solve.game", secret, guesses.size());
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
        sentences.add(call.talk().words().say(key, details));
    }
}
