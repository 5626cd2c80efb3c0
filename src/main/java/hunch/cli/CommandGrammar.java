package hunch.cli;

import hunch.core.Setting;
import hunch.games.dice.DiceRules;
import hunch.games.guess.GuessRules;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.MastermindRules;
import hunch.text.Translator;
import java.io.File;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Describes the commands to picocli, which parses them and writes their help. Annotations would be slower to read. */
final class CommandGrammar {
    private static final int HELP_WIDTH = 80;

    private final UnaryOperator<String> describe;
    private final Predicate<String> wanted;

    private CommandGrammar(UnaryOperator<String> describe, Predicate<String> wanted) {
        this.describe = describe;
        this.wanted = wanted;
    }

    /** Every command with its description, for the help, the man page and shell completion. */
    static CommandLine described(Translator words) {
        return new CommandGrammar(words::say, name -> true).commandLine();
    }

    /** Only the commands that these arguments could name, which is much quicker to build. */
    static CommandLine forParsing(List<String> arguments) {
        return new CommandGrammar(key -> "", arguments::contains).commandLine();
    }

    private CommandLine commandLine() {
        // Otherwise picocli loads some twenty classes of dates and databases, to convert values that no flag has.
        System.setProperty("picocli.converters.excludes", ".*");
        return new CommandLine(spec(Command.ROOT, "cli.about"))
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setUnmatchedArgumentsAllowed(true)
                .setUsageHelpWidth(HELP_WIDTH);
    }

    private CommandSpec spec(Command command, String key) {
        CommandSpec spec = CommandSpec.create().name(command.name());
        spec.usageMessage()
                .description(describe.apply(key))
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .synopsisHeading(describe.apply("cli.usage") + " ")
                .optionListHeading("%n" + describe.apply("cli.options") + "%n")
                .commandListHeading("%n" + describe.apply("cli.commands") + "%n");
        Stream.concat(command.flags().stream(), Flag.EVERYWHERE.stream())
                .forEach(flag -> spec.addOption(option(flag, command)));
        if (!command.operand().isEmpty()) {
            spec.addPositional(operand(command, key));
        }
        for (Command subcommand : command.subcommands()) {
            if (wanted.test(subcommand.name())) {
                spec.addSubcommand(subcommand.name(), spec(subcommand, key + "." + subcommand.name()));
            }
        }
        return spec;
    }

    private OptionSpec option(Flag flag, Command command) {
        String key = flag == Flag.DIFFICULTY ? flag.key() + "." + command.name() : flag.key();
        OptionSpec.Builder option = OptionSpec.builder(flag.names()).description(describe.apply(key));
        if (flag.valueLabel().isEmpty()) {
            return option.type(boolean.class).build();
        }
        return option.paramLabel(flag.valueLabel())
                .type(String.class)
                .completionCandidates(choices(flag, command))
                .build();
    }

    private static List<String> choices(Flag flag, Command command) {
        return switch (flag) {
            case LANG -> Invocation.LANGUAGES;
            case THEME -> Setting.THEME.choices();
            case STRATEGY -> SolveMastermind.STRATEGIES;
            case DIFFICULTY -> command.name().equals(GuessRules.ID) ? new GuessRules().variants() : Board.NAMES;
            default -> List.of();
        };
    }

    /** Whether it is there is checked later, so that {@code --help} works without it. A code may have spaces in it. */
    private PositionalParamSpec operand(Command command, String key) {
        PositionalParamSpec.Builder operand = PositionalParamSpec.builder()
                .paramLabel(command.operand())
                .hideParamSyntax(true)
                .description(describe.apply(key + ".operand"));
        return switch (command.operand()) {
            case "CODE" -> operand.arity("0..*").type(String[].class).build();
            case "FILE" -> operand.arity("0..1").index("0").type(File.class).build();
            default ->
                operand.arity("0..1")
                        .index("0")
                        .type(String.class)
                        .completionCandidates(List.of(GuessRules.ID, MastermindRules.ID, DiceRules.ID))
                        .build();
        };
    }
}
