package hunch.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * The arms of the {@code case} that each completion script looks commands up in. The script that picocli can write
 * gives zsh no descriptions, and looks for a command's name anywhere on the line, though dice is also a game to name.
 */
final class Completion {
    private Completion() {}

    static String bash(List<CommandSpec> commands) {
        StringBuilder arms = new StringBuilder();
        for (CommandSpec command : commands) {
            List<String> words = new ArrayList<>(command.subcommands().keySet());
            command.positionalParameters().forEach(operand -> words.addAll(choices(operand)));
            List<String> flags =
                    command.options().stream().map(OptionSpec::longestName).toList();
            boolean files = command.positionalParameters().stream().anyMatch(Completion::isFile);
            arms.append(arm(
                    command.qualifiedName(),
                    "words=" + quote(words) + " flags=" + quote(flags) + (files ? " files=yes" : "")));
            for (OptionSpec option : command.options()) {
                if (!option.typeInfo().isBoolean()) {
                    for (String name : option.names()) {
                        arms.append(arm(command.qualifiedName() + " " + name, "words=" + quote(choices(option))));
                    }
                }
            }
        }
        return arms.toString();
    }

    static String zsh(List<CommandSpec> commands) {
        StringBuilder arms = new StringBuilder();
        for (CommandSpec command : commands) {
            List<String> specs = new ArrayList<>();
            for (OptionSpec option : command.options()) {
                for (String name : option.names()) {
                    specs.add(zshOption(name, option));
                }
            }
            for (PositionalParamSpec operand : command.positionalParameters()) {
                specs.add("1" + zshValue(operand));
            }
            List<String> below = command.subcommands().values().stream()
                    .map(sub -> sub.getCommandName() + ":"
                            + String.join(
                                    " ", sub.getCommandSpec().usageMessage().description()))
                    .toList();
            arms.append(arm(command.qualifiedName(), "specs=" + zshArray(specs) + " below=" + zshArray(below)));
        }
        return arms.toString();
    }

    /** The star lets a flag be offered again, as {@code --clue} needs. */
    private static String zshOption(String name, OptionSpec option) {
        String about = "[" + String.join(" ", option.description()).replace("]", "\\]") + "]";
        String repeats = name.equals("--clue") ? "*" : "";
        return option.typeInfo().isBoolean() ? name + about : repeats + name + "=" + about + zshValue(option);
    }

    private static String zshValue(ArgSpec argument) {
        String listed = choices(argument).isEmpty() ? " " : "(" + String.join(" ", choices(argument)) + ")";
        return ":" + argument.paramLabel() + ":" + (isFile(argument) ? "_files" : listed);
    }

    private static String zshArray(List<String> items) {
        StringBuilder array = new StringBuilder("(");
        items.forEach(item -> array.append("\n      ").append(quote(List.of(item))));
        return array.append(")").toString();
    }

    private static String arm(String pattern, String body) {
        return "    '" + pattern + "') " + body + " ;;\n";
    }

    private static boolean isFile(ArgSpec argument) {
        return argument.type() == File.class;
    }

    private static List<String> choices(ArgSpec argument) {
        List<String> choices = new ArrayList<>();
        if (argument.completionCandidates() != null) {
            argument.completionCandidates().forEach(choices::add);
        }
        return choices;
    }

    private static String quote(List<String> words) {
        return "'" + String.join(" ", words).replace("'", "'\\''") + "'";
    }
}
