package hunch.cli;

import hunch.core.GameKit;
import hunch.dice.DiceGame;
import hunch.dice.Table;
import hunch.guess.GuessGame;
import hunch.mastermind.Board;
import hunch.mastermind.MastermindGame;
import hunch.play.Request;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The commands that start a front end. Each turns its flags into a request. */
final class PlayCommands {
    private PlayCommands() {}

    static void menu(Call call) {
        call.play(new Request.Menu());
    }

    static void guess(Call call) {
        start(call, GuessGame.ID, call.choice(Flag.DIFFICULTY, new GuessGame().variants()));
    }

    static void mastermind(Call call) {
        boolean named = Stream.of(Flag.DIFFICULTY, Flag.PEGS, Flag.COLOURS, Flag.GUESSES, Flag.NO_REPEATS)
                .anyMatch(call::has);
        start(call, MastermindGame.ID, named ? Optional.of(board(call).id()) : Optional.empty());
    }

    /** The board of the difficulty, or the classic one, with whatever the other flags change. */
    static Board board(Call call) {
        Board base = call.choice(Flag.DIFFICULTY, Board.NAMES).map(Board::of).orElse(Board.CLASSIC);
        int pegs = call.number(Flag.PEGS, Board.MIN_PEGS, Board.MAX_PEGS).orElse(base.pegs());
        int colours =
                call.number(Flag.COLOURS, Board.MIN_COLOURS, Board.MAX_COLOURS).orElse(base.colours());
        int guesses = call.number(Flag.GUESSES, 1, Board.MAX_GUESSES).orElse(base.guesses());
        boolean repeats = base.repeats() && !call.has(Flag.NO_REPEATS);
        Board.fault(pegs, colours, guesses, repeats).ifPresent(fault -> {
            throw Stop.wrongCall(fault);
        });
        return new Board(pegs, colours, guesses, repeats);
    }

    private static void start(Call call, String game, Optional<String> variant) {
        String usual = call.sitting().catalog().kit(game).game().defaultVariant();
        call.play(
                call.has(Flag.CODEBREAKER)
                        ? new Request.RolesSwapped(game, variant.orElse(usual))
                        : new Request.Rounds(game, variant.stream().toList()));
    }

    static void dice(Call call) {
        boolean holding = call.has(Flag.HOLD);
        Optional<Integer> dice = call.number(Flag.DICE, Table.MIN_DICE, Table.MAX_DICE);
        List<String> variants = IntStream.rangeClosed(dice.orElse(Table.MIN_DICE), dice.orElse(Table.MAX_DICE))
                .mapToObj(count -> new Table(count, holding).id())
                .toList();
        call.play(new Request.Rounds(DiceGame.ID, holding || dice.isPresent() ? variants : List.of()));
    }

    static void daily(Call call) {
        List<String> games =
                call.sitting().catalog().kits().stream().map(GameKit::id).toList();
        call.play(new Request.Daily(call.operand().map(typed -> Call.oneOf("daily", typed, games))));
    }

    static void code(Call call) {
        String typed = call.requiredOperand();
        call.play(new Request.Coded(
                Call.checked("play", typed, call.sitting().codes().decode(typed))));
    }
}
