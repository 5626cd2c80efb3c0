package hunch.games.dice.view;

import com.fasterxml.jackson.annotation.JsonInclude;
import hunch.base.Message;
import hunch.base.Result;
import hunch.cli.Command;
import hunch.cli.CommandException;
import hunch.cli.Flag;
import hunch.cli.Invocation;
import hunch.games.dice.DiceVariant;
import hunch.games.dice.Hold;
import hunch.games.dice.HoldSolver;
import hunch.games.dice.Throw;
import hunch.text.Numerals;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The command {@code hunch solve dice}, which prints the expected points of a turn and the best hold. */
final class SolveDice {
    private static final int USUAL_DICE = 5;
    private static final int THROWS_IN_A_TURN = 3;
    private static final int MOST_THROWS = 20;

    private static final Flag THROWS = Flag.withValue("--throws", "N", "dice.flag.throws");
    private static final Flag SHOWING = Flag.withValue("--showing", "FACES", "dice.flag.showing");

    static final Command COMMAND =
            Command.of("solve dice", "dice.about.solve", SolveDice::run, DiceFlags.DICE, THROWS, SHOWING, Flag.JSON);

    /** The command's JSON output. {@code hold} is null unless {@code --showing} was given. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record SolutionJson(double expected, @Nullable List<Integer> hold) {}

    private SolveDice() {}

    private static void run(Invocation invocation) {
        Optional<Throw> showing = invocation.read(SHOWING, SolveDice::faces);
        Optional<Integer> shown = showing.map(table -> table.faces().size());
        int dice = DiceFlags.count(invocation).or(() -> shown).orElse(USUAL_DICE);
        if (shown.isPresent() && shown.get() != dice) {
            throw CommandException.wrongCall("solve.dice-differ", dice, shown.get());
        }
        int throwsMade = showing.isPresent() ? 1 : 0;
        int throwsToCome =
                invocation.number(THROWS, 1 - throwsMade, MOST_THROWS).orElse(THROWS_IN_A_TURN - throwsMade);

        HoldSolver solver = new HoldSolver(dice);
        Optional<Hold> hold = showing.map(table -> solver.best(table, throwsToCome));
        double expected = hold.map(best -> solver.expected(showing.orElseThrow(), best, throwsToCome))
                .orElseGet(() -> solver.expected(throwsToCome));
        Optional<Throw> held = hold.map(best -> best.from(showing.orElseThrow()));
        if (invocation.has(Flag.JSON)) {
            invocation.printJson(
                    new SolutionJson(expected, held.map(Throw::faces).orElse(null)));
        } else {
            held.ifPresent(faces -> invocation.console().say(holdMessage(faces, dice)));
            invocation.console().say("solve.expected", Numerals.rounded(expected, 6), dice, throwsToCome);
        }
    }

    private static Message holdMessage(Throw held, int dice) {
        if (held.faces().isEmpty()) {
            return Message.of("solve.hold.none");
        }
        return Message.of(held.faces().size() == dice ? "solve.hold.all" : "solve.hold", held);
    }

    private static Result<Throw> faces(String typed) {
        return DiceInput.faces(typed)
                .filter(table -> DiceVariant.allows(table.faces().size()))
                .map(Result::accept)
                .orElseGet(() -> Result.reject("solve.faces-form", DiceVariant.MIN_DICE, DiceVariant.MAX_DICE));
    }
}
