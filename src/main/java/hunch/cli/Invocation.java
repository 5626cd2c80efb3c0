package hunch.cli;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.Result;
import hunch.base.WholeNumber;
import hunch.core.Names;
import hunch.core.Setting;
import hunch.plain.LineConsole;
import hunch.play.PlaySession;
import hunch.play.Request;
import hunch.store.Json;
import hunch.text.friends.ShareText;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** One run of the program: gives a command its checked arguments, the console and the session. */
public final class Invocation {
    private final CommandHost host;
    private final List<ParseResult> levels = new ArrayList<>();
    private final LineConsole console;

    Invocation(CommandHost host, ParseResult parsed, LineConsole console) {
        this.host = host;
        this.console = console;
        for (ParseResult level = parsed; level != null; level = level.subcommand()) {
            levels.add(level);
        }
    }

    public LineConsole console() {
        return console;
    }

    public PlaySession session() {
        return host.session(options());
    }

    public void play(Request request) {
        host.play(options(), request);
    }

    /** Returns the writer of share texts, which signs with {@code --name} or else with the setting. */
    ShareText shareText() {
        String name = text(Flag.NAME).map(Names::clean).orElseGet(session().settings()::name);
        return new ShareText(session(), name, console.lacksEmoji());
    }

    /** Prints a record as one line of JSON, in ASCII. */
    public void printJson(Object value) {
        console.streams().println(Json.compact(value));
    }

    /** Returns the names of the command and its subcommands, outermost first, without "hunch". */
    List<String> path() {
        return levels.stream().skip(1).map(level -> level.commandSpec().name()).toList();
    }

    List<String> unknownArguments() {
        return levels.stream().flatMap(level -> level.unmatched().stream()).toList();
    }

    GlobalOptions options() {
        Map<Setting, String> settings = new EnumMap<>(Setting.class);
        choice(Flag.LANG).ifPresent(code -> settings.put(Setting.LANGUAGE, code));
        choice(Flag.THEME).ifPresent(theme -> settings.put(Setting.THEME, theme));
        return new GlobalOptions(has(Flag.PLAIN), has(Flag.ASCII), seed(), settings);
    }

    private OptionalLong seed() {
        Optional<String> typed = text(Flag.SEED);
        try {
            return typed.isPresent() ? OptionalLong.of(Long.parseLong(typed.get())) : OptionalLong.empty();
        } catch (NumberFormatException e) {
            throw badValue(Flag.SEED, typed.orElseThrow(), Message.of("cli.seed"));
        }
    }

    public boolean has(Flag flag) {
        return levels.stream().anyMatch(level -> level.hasMatchedOption(flag.toString()));
    }

    /** Returns every value given for {@code flag}, before the command's name or after it. */
    private List<String> texts(Flag flag) {
        return levels.stream()
                .flatMap(level -> Stream.ofNullable(level.matchedOption(flag.toString())))
                .map(OptionSpec::originalStringValues)
                .flatMap(List::stream)
                .map(String::strip)
                .toList();
    }

    /** Returns the last value given for {@code flag}, if any. */
    public Optional<String> text(Flag flag) {
        return texts(flag).stream().reduce((earlier, later) -> later);
    }

    public Optional<String> choice(Flag flag) {
        return text(flag).map(typed -> oneOf(flag, typed, flag.choices()));
    }

    static String oneOf(Object what, String typed, List<String> choices) {
        String choice = typed.toLowerCase(Locale.ROOT);
        if (!choices.contains(choice)) {
            throw badValue(what, typed, Message.of("cli.choices", choices));
        }
        return choice;
    }

    public Optional<Integer> number(Flag flag, int least, int most) {
        return read(flag, typed -> WholeNumber.between(typed, least, most));
    }

    public <T> Optional<T> read(Flag flag, Function<String, Result<T>> reading) {
        return text(flag).map(typed -> checked(flag, typed, reading.apply(typed)));
    }

    /** Parses each value of a repeatable flag with {@code reading}. A refused value ends the command. */
    public <T> List<T> readAll(Flag flag, Function<String, Result<T>> reading) {
        return texts(flag).stream()
                .map(typed -> checked(flag, typed, reading.apply(typed)))
                .toList();
    }

    static <T> T checked(Object what, String typed, Result<T> read) {
        return read.orElseThrow(reason -> badValue(what, typed, reason));
    }

    private static CommandException badValue(Object what, String typed, Message why) {
        return CommandException.wrongCall("cli.bad-value", what, typed, why);
    }

    public void refuseTogether(Flag one, Flag other) {
        if (has(one) && has(other)) {
            throw CommandException.wrongCall("cli.not-together", one, other);
        }
    }

    /** Returns the arguments after the command's name, joined by spaces, if there are any. */
    public Optional<String> operand() {
        return Optional.of(operands()).filter(words -> !words.isEmpty()).map(words -> String.join(" ", words));
    }

    /** Returns the arguments after the command's name, without the flags. */
    List<String> operands() {
        return Lists.last(levels).matchedPositionals().stream()
                .findFirst()
                .map(operand -> operand.originalStringValues())
                .orElse(List.of());
    }

    public String requiredOperand() {
        return operand()
                .orElseThrow(() -> CommandException.wrongCall(
                        "cli.missing",
                        Lists.last(levels)
                                .commandSpec()
                                .positionalParameters()
                                .get(0)
                                .paramLabel()));
    }
}
