package hunch.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * One command of the command line.
 *
 * @param path the command's words after "hunch", such as "solve dice"; all but the last name the parent command
 * @param about the message key of the command's description
 */
public record Command(
        String path, String about, Optional<Operand> operand, List<Flag> flags, Consumer<Invocation> action) {
    /**
     * The argument that follows a command's name. The command checks that it is present, so help works without it.
     *
     * @param label the operand's name in the help, in brackets if the operand is optional
     * @param type {@code File}, {@code String}, or {@code String[]} for an operand of several arguments
     */
    public record Operand(String label, String about, Class<?> type, List<String> choices) {}

    public static Command of(String path, String about, Consumer<Invocation> action, Flag... flags) {
        return new Command(path, about, Optional.empty(), List.of(flags), action);
    }

    /** Returns a copy of this command with the flags {@code first} added before its own. */
    public Command with(List<Flag> first) {
        return new Command(
                path,
                about,
                operand,
                Stream.concat(first.stream(), flags.stream()).toList(),
                action);
    }

    public Command taking(String label, String operandAbout, Class<?> type, List<String> choices) {
        return new Command(path, about, Optional.of(new Operand(label, operandAbout, type, choices)), flags, action);
    }

    String name() {
        return path.substring(path.lastIndexOf(' ') + 1);
    }

    boolean isBeneath(Command other) {
        return !path.isEmpty() && path.equals((other.path + " " + name()).strip());
    }
}
