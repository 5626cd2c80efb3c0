package hunch.cli;

import hunch.core.Catalog;
import hunch.play.Destination;
import hunch.text.Translator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Describes the commands to picocli, which parses them and writes their help. Annotations would be slower to read. */
public final class CommandGrammar {
    private static final int HELP_WIDTH = 80;
    private static final Command ROOT =
            Command.of("", "cli.about", invocation -> invocation.play(new Destination.ShowMenu()));

    private final List<Command> commands = new ArrayList<>();

    /** Joins the games' commands to the shared ones. A game may add a subcommand, such as "solve dice". */
    public CommandGrammar(List<Command> ofGames, Catalog catalog) {
        commands.addAll(ofGames);
        commands.addAll(PlayCommands.shared(catalog));
        commands.add(group("challenge", "challenge.about"));
        commands.add(group("match", "match.about"));
        commands.addAll(ProgressCommands.ALL);
        commands.addAll(ReviewCommands.ALL);
        commands.add(CompareCommand.COMMAND);
        commands.addAll(LeagueCommands.ALL);
        commands.add(group("solve", "cli.about.solve"));
        commands.add(ROOT);
    }

    /** Returns a command that only groups subcommands. Run alone, it fails and lists them. */
    private Command group(String name, String about) {
        return Command.of(name, about, invocation -> {
            throw CommandException.wrongCall(
                    "cli.which-game",
                    name,
                    beneath(find(name)).map(Command::name).toList());
        });
    }

    Command find(String path) {
        return commands.stream()
                .filter(command -> command.path().equals(path))
                .findFirst()
                .orElseThrow();
    }

    private Stream<Command> beneath(Command above) {
        return commands.stream().filter(command -> command.isBeneath(above));
    }

    /** Builds every command with its description, for the help, the man page and shell completion. */
    public CommandLine described(Translator words) {
        return commandLine(words::say, name -> true);
    }

    /** Builds only the commands that {@code arguments} could name, which is much quicker than building all. */
    CommandLine forParsing(List<String> arguments) {
        return commandLine(key -> "", arguments::contains);
    }

    private CommandLine commandLine(UnaryOperator<String> describe, Predicate<String> wanted) {
        // Otherwise picocli loads some twenty classes of dates and databases, to convert values that no flag has.
        System.setProperty("picocli.converters.excludes", ".*");
        return new CommandLine(spec(ROOT, describe, wanted).name("hunch"))
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setUnmatchedArgumentsAllowed(true)
                .setUsageHelpWidth(HELP_WIDTH);
    }

    private CommandSpec spec(Command command, UnaryOperator<String> describe, Predicate<String> wanted) {
        CommandSpec spec = CommandSpec.create().name(command.name());
        spec.usageMessage()
                .description(describe.apply(command.about()))
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .synopsisHeading(describe.apply("cli.usage") + " ")
                .optionListHeading("%n" + describe.apply("cli.options") + "%n")
                .commandListHeading("%n" + describe.apply("cli.commands") + "%n");
        Stream.concat(command.flags().stream(), Flag.EVERYWHERE.stream())
                .forEach(flag -> spec.addOption(option(flag, describe.apply(flag.about()))));
        command.operand()
                .ifPresent(operand -> spec.addPositional(positional(operand, describe.apply(operand.about()))));
        beneath(command)
                .filter(below -> wanted.test(below.name()))
                .forEach(below -> spec.addSubcommand(below.name(), spec(below, describe, wanted)));
        return spec;
    }

    private static OptionSpec option(Flag flag, String description) {
        OptionSpec.Builder option =
                OptionSpec.builder(flag.names().toArray(String[]::new)).description(description);
        if (!flag.choices().isEmpty()) {
            option.completionCandidates(flag.choices());
        }
        return flag.valueLabel().isEmpty()
                ? option.type(boolean.class).build()
                : option.paramLabel(flag.valueLabel()).type(String.class).build();
    }

    private static PositionalParamSpec positional(Command.Operand operand, String description) {
        PositionalParamSpec.Builder positional = PositionalParamSpec.builder()
                .paramLabel(operand.label())
                .hideParamSyntax(true)
                .description(description)
                .type(operand.type());
        if (!operand.choices().isEmpty()) {
            positional.completionCandidates(operand.choices());
        }
        return (operand.type().isArray()
                        ? positional.arity("0..*")
                        : positional.arity("0..1").index("0"))
                .build();
    }
}
