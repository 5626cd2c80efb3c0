package hunch.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * One command.
 *
 * @param path its words after "hunch", such as "solve dice"; the words before the last name the command above it
 * @param about the key of its description
 */
public record Command(
        String path, String about, Optional<Operand> operand, List<Flag> flags, Consumer<Invocation> action) {
    /**
     * What follows a command's name. Whether it is there is checked by the command, so that help works without it.
     *
     * @param label in brackets when it may be left out
     * @param type a file, a word, or an array for text that may have spaces in it
     */
    public record Operand(String label, String about, Class<?> type, List<String> choices) {}

    public static Command of(String path, String about, Consumer<Invocation> action, Flag... flags) {
        return new Command(path, about, Optional.empty(), List.of(flags), action);
    }

    /** With these flags before its own. */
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
