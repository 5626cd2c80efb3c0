package hunch.cli;

import java.util.List;
import java.util.function.Consumer;

/**
 * One command and those beneath it.
 *
 * @param operand the label of what follows its name, in brackets when it may be left out; empty when nothing does
 */
record Command(String name, String operand, List<Flag> flags, Consumer<Invocation> action, List<Command> subcommands) {
    /** The whole command line. */
    static final Command ROOT = new Command(
            "hunch",
            "",
            List.of(),
            PlayCommands::menu,
            List.of(
                    of("guess", "", PlayCommands::guess, Flag.DIFFICULTY, Flag.CODEBREAKER),
                    of(
                            "mastermind",
                            "",
                            PlayCommands::mastermind,
                            Flag.DIFFICULTY,
                            Flag.PEGS,
                            Flag.COLOURS,
                            Flag.GUESSES,
                            Flag.NO_REPEATS,
                            Flag.CODEBREAKER),
                    of("dice", "", PlayCommands::dice, Flag.DICE, Flag.HOLD),
                    of("daily", "[GAME]", PlayCommands::daily),
                    of("play", "CODE", PlayCommands::code),
                    of("scores", "", RecordCommands::scores, Flag.JSON, Flag.RESET, Flag.YES),
                    of("stats", "", RecordCommands::stats, Flag.JSON, Flag.TREND),
                    of("export", "FILE", RecordCommands::exportAll, Flag.FORCE),
                    of("import", "FILE", RecordCommands::importAll),
                    new Command(
                            "solve",
                            "",
                            List.of(),
                            invocation -> {
                                throw CommandException.wrongCall("cli.solve-what");
                            },
                            List.of(
                                    of(
                                            "mastermind",
                                            "",
                                            SolveMastermind::run,
                                            Flag.PEGS,
                                            Flag.COLOURS,
                                            Flag.NO_REPEATS,
                                            Flag.STRATEGY,
                                            Flag.OPENING,
                                            Flag.CLUE,
                                            Flag.SECRET,
                                            Flag.ALL,
                                            Flag.JSON),
                                    of("dice", "", SolveDice::run, Flag.DICE, Flag.THROWS, Flag.SHOWING, Flag.JSON)))));

    private static Command of(String name, String operand, Consumer<Invocation> action, Flag... flags) {
        return new Command(name, operand, List.of(flags), action, List.of());
    }

    Command subcommand(String subcommandName) {
        return subcommands.stream()
                .filter(command -> command.name().equals(subcommandName))
                .findFirst()
                .orElseThrow();
    }
}
