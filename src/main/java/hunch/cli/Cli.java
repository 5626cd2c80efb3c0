package hunch.cli;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.core.Setting;
import hunch.plain.LineConsole;
import hunch.text.Language;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import picocli.CommandLine;

/** Runs the command that the arguments name. */
public final class Cli {
    public static final int DONE = 0;
    public static final int FAILED = 1;
    static final int WRONG_CALL = 2;

    private Cli() {}

    /** Runs the command that {@code arguments} name, and returns the exit status. */
    public static int run(CommandHost host, CommandGrammar grammar, String... arguments) {
        List<String> all = new ArrayList<>(List.of(arguments));
        if (all.indexOf("help") == 0) {
            all.set(0, Flag.HELP.toString());
        }
        LineConsole console = host.console(outputOptions(all));
        List<String> path = List.of();
        try {
            Invocation invocation = new Invocation(host, parse(grammar, all), console);
            path = invocation.path();
            execute(grammar, invocation);
            console.showWarnings();
            return DONE;
        } catch (CommandException failure) {
            console.showWarnings();
            console.warn(failure.reason());
            if (failure.status() == WRONG_CALL) {
                console.warn(Message.of("cli.see-help", String.join(" ", Lists.plus(path, Flag.HELP.toString()))));
            }
            return failure.status();
        }
    }

    /** Finds the language and ASCII flags before parsing, so that a parse error obeys them too. */
    private static GlobalOptions outputOptions(List<String> arguments) {
        Map<Setting, String> settings = new EnumMap<>(Setting.class);
        for (int i = 0; i < arguments.size(); i++) {
            String pair = arguments.get(i) + "=" + (i + 1 < arguments.size() ? arguments.get(i + 1) : "");
            if (pair.startsWith(Flag.LANG + "=")) {
                Language.of(pair.substring(pair.indexOf('=') + 1))
                        .ifPresent(language -> settings.put(Setting.LANGUAGE, language.code()));
            }
        }
        return new GlobalOptions(true, arguments.contains(Flag.ASCII.toString()), OptionalLong.empty(), settings);
    }

    private static CommandLine.ParseResult parse(CommandGrammar grammar, List<String> arguments) {
        try {
            return grammar.forParsing(arguments).parseArgs(arguments.toArray(String[]::new));
        } catch (CommandLine.MissingParameterException e) {
            throw CommandException.wrongCall(
                    "cli.needs-value",
                    ((CommandLine.Model.OptionSpec) e.getMissing().get(0)).longestName());
        } catch (CommandLine.ParameterException e) {
            throw CommandException.wrongCall(
                    "cli.unknown", e.getValue() == null ? String.join(" ", arguments) : e.getValue());
        }
    }

    private static void execute(CommandGrammar grammar, Invocation invocation) {
        if (!invocation.unknownArguments().isEmpty()) {
            throw CommandException.wrongCall(
                    "cli.unknown", invocation.unknownArguments().get(0));
        }
        invocation.options();
        if (invocation.has(Flag.HELP)) {
            CommandLine help = grammar.described(invocation.console().words());
            for (String name : invocation.path()) {
                help = Objects.requireNonNull(help.getSubcommands().get(name));
            }
            invocation.console().streams().print(help.getUsageMessage(CommandLine.Help.Ansi.OFF));
        } else if (invocation.has(Flag.VERSION)) {
            invocation
                    .console()
                    .streams()
                    .println("Hunch "
                            + Objects.requireNonNullElse(
                                    Cli.class.getPackage().getImplementationVersion(), "(unpackaged)"));
        } else {
            grammar.find(String.join(" ", invocation.path())).action().accept(invocation);
        }
    }
}
