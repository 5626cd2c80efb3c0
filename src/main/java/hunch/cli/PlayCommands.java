package hunch.cli;

import hunch.core.GameKit;
import hunch.games.dice.DiceRules;
import hunch.games.dice.DiceVariant;
import hunch.games.guess.GuessRules;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.MastermindRules;
import hunch.play.Request;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The commands that start a front end. Each turns its flags into a request. */
final class PlayCommands {
    private PlayCommands() {}

    static void menu(Invocation invocation) {
        invocation.play(new Request.Menu());
    }

    static void guess(Invocation invocation) {
        start(invocation, GuessRules.ID, invocation.choice(Flag.DIFFICULTY, new GuessRules().variants()));
    }

    static void mastermind(Invocation invocation) {
        boolean named = Stream.of(Flag.DIFFICULTY, Flag.PEGS, Flag.COLOURS, Flag.GUESSES, Flag.NO_REPEATS)
                .anyMatch(invocation::has);
        start(
                invocation,
                MastermindRules.ID,
                named ? Optional.of(board(invocation).id()) : Optional.empty());
    }

    /** The board of the difficulty, or the classic one, with whatever the other flags change. */
    static Board board(Invocation invocation) {
        Board base =
                invocation.choice(Flag.DIFFICULTY, Board.NAMES).map(Board::of).orElse(Board.CLASSIC);
        int pegs = invocation.number(Flag.PEGS, Board.MIN_PEGS, Board.MAX_PEGS).orElse(base.pegs());
        int colours = invocation
                .number(Flag.COLOURS, Board.MIN_COLOURS, Board.MAX_COLOURS)
                .orElse(base.colours());
        int guesses = invocation.number(Flag.GUESSES, 1, Board.MAX_GUESSES).orElse(base.guesses());
        boolean repeats = base.repeats() && !invocation.has(Flag.NO_REPEATS);
        Board.fault(pegs, colours, guesses, repeats).ifPresent(fault -> {
            throw CommandException.wrongCall(fault);
        });
        return new Board(pegs, colours, guesses, repeats);
    }

    private static void start(Invocation invocation, String game, Optional<String> variant) {
        String usual = invocation.session().catalog().kit(game).rules().defaultVariant();
        invocation.play(
                invocation.has(Flag.CODEBREAKER)
                        ? new Request.RolesSwapped(game, variant.orElse(usual))
                        : new Request.Rounds(game, variant.stream().toList()));
    }

    static void dice(Invocation invocation) {
        boolean holding = invocation.has(Flag.HOLD);
        Optional<Integer> dice = invocation.number(Flag.DICE, DiceVariant.MIN_DICE, DiceVariant.MAX_DICE);
        List<String> variants = IntStream.rangeClosed(
                        dice.orElse(DiceVariant.MIN_DICE), dice.orElse(DiceVariant.MAX_DICE))
                .mapToObj(count -> new DiceVariant(count, holding).id())
                .toList();
        invocation.play(new Request.Rounds(DiceRules.ID, holding || dice.isPresent() ? variants : List.of()));
    }

    static void daily(Invocation invocation) {
        List<String> games =
                invocation.session().catalog().kits().stream().map(GameKit::id).toList();
        invocation.play(new Request.Daily(invocation.operand().map(typed -> Invocation.oneOf("daily", typed, games))));
    }

    static void code(Invocation invocation) {
        String typed = invocation.requiredOperand();
        invocation.play(new Request.Coded(
                Invocation.checked("play", typed, invocation.session().codes().decode(typed))));
    }
}
