package hunch.plain;

import hunch.base.Message;
import hunch.base.Result;
import hunch.base.WholeNumber;
import hunch.text.Language;
import hunch.text.Letters;
import hunch.text.Translator;
import hunch.text.Typing;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Plain mode's console: prints messages in the player's language, and asks questions until they are answered. */
public final class LineConsole {
    private final StandardStreams streams;
    private final Supplier<List<Message>> warnings;

    private final BooleanSupplier errorIsTerminal;
    private Translator words;
    private List<Message> help = List.of();
    private Supplier<Optional<Message>> beforeQuitting = Optional::empty;

    /** Creates a console that fetches and prints {@code warnings} before each question. */
    public LineConsole(
            StandardStreams streams,
            Translator words,
            Supplier<List<Message>> warnings,
            BooleanSupplier errorIsTerminal) {
        this.errorIsTerminal = errorIsTerminal;
        this.streams = streams;
        this.words = words;
        this.warnings = warnings;
    }

    public Translator words() {
        return words;
    }

    public StandardStreams streams() {
        return streams;
    }

    boolean errorIsTerminal() {
        return errorIsTerminal.getAsBoolean();
    }

    public void switchTo(Language language) {
        words = Translator.of(language);
    }

    /** Replaces some sentences from now on, as {@link Translator#withVocabulary} describes. */
    public void useVocabulary(String firstWord) {
        words = words.withVocabulary(firstWord);
    }

    /** Sets the lines that the {@code help} command prints. */
    public void helpWith(List<Message> topic) {
        help = topic;
    }

    /** Makes {@code quit} ask for confirmation whenever {@code question} supplies a prompt. */
    public void confirmQuitting(Supplier<Optional<Message>> question) {
        beforeQuitting = question;
    }

    public void say(Message message) {
        streams.println(words.say(message));
    }

    public void say(String key, Object... details) {
        say(Message.of(key, details));
    }

    public void say(List<Message> sentences) {
        streams.println(words.say(sentences));
    }

    public boolean lacksEmoji() {
        return !streams.canPrint("🟩");
    }

    public void blankLine() {
        streams.println("");
    }

    public void warn(Message message) {
        streams.warn(words.say(message));
    }

    public void showWarnings() {
        warnings.get().forEach(this::warn);
        streams.flush();
    }

    /** Asks a yes-or-no question before a drastic action. The end of input counts as no. */
    public boolean confirm(Message prompt) {
        try {
            return ask(Question.onOwnLine(prompt), this::yesOrNo);
        } catch (PlayerLeftException left) {
            return false;
        }
    }

    private void quit() {
        Supplier<Optional<Message>> question = beforeQuitting;
        // Typing quit again at the confirmation quits without another question.
        beforeQuitting = Optional::empty;
        if (question.get()
                .map(prompt -> ask(Question.onOwnLine(prompt), this::yesOrNo))
                .orElse(true)) {
            throw new PlayerLeftException();
        }
        beforeQuitting = question;
    }

    public int askNumber(Message what, int least, int most) {
        return ask(
                Question.inline(Message.of("plain.number", what, least, most)),
                typed -> WholeNumber.between(typed, least, most));
    }

    /** Repeats the question until {@code reading} accepts a line. */
    public <T> T ask(Question question, Function<String, Result<T>> reading) {
        while (true) {
            Optional<T> answer = askOnce(question, reading);
            if (answer.isPresent()) {
                return answer.get();
            }
        }
    }

    /** Asks once and returns the answer, or empty if the player typed a blank line, a command or a refused answer. */
    public <T> Optional<T> askOnce(Question question, Function<String, Result<T>> reading) {
        showWarnings();
        Result<String> line = read(question);
        if (line.value()
                .filter(text ->
                        text.isEmpty() ? !question.is(Question.Manner.TAKES_BLANK) : runIfCommand(question, text))
                .isPresent()) {
            return Optional.empty();
        }
        return line.then(reading).orTell(this::warn);
    }

    private Result<String> read(Question question) {
        boolean ownLine = question.is(Question.Manner.OWN_LINE);
        String prompt = words.say(question.prompt()) + (ownLine ? System.lineSeparator() : " ");
        try {
            return question.is(Question.Manner.COVERED) ? streams.readCovered(prompt) : streams.read(prompt);
        } catch (PlayerLeftException left) {
            // Nobody pressed Enter, so end the line: the shell's prompt should start on a new one.
            streams.print(ownLine ? "" : System.lineSeparator());
            left.reason().ifPresent(this::warn);
            throw left;
        }
    }

    private boolean runIfCommand(Question question, String line) {
        String[] parts = line.split("\\s+", 2);
        for (Map.Entry<String, Consumer<String>> command : question.commands().entrySet()) {
            if (means(parts[0], "command." + command.getKey())) {
                command.getValue().accept(parts.length > 1 ? parts[1] : "");
                return true;
            }
        }
        if (means(line, "command.quit")) {
            quit();
            return true;
        }
        if (means(line, "command.hint")) {
            say("plain.hint.none");
            return true;
        }
        if (means(line, "command.help") || line.equals("?")) {
            help.forEach(this::say);
            return true;
        }
        return false;
    }

    private boolean means(String typed, String key) {
        return Typing.means(words, typed, key);
    }

    public Result<Boolean> yesOrNo(String typed) {
        return Typing.yesOrNo(words, typed);
    }

    /** Prints a numbered list, and returns the index of the option that the player picks by number or by name. */
    public int choose(List<Message> options) {
        return choose(options, List.of());
    }

    /**
     * Asks the player to pick an option, and returns its index in {@code numbered} followed by {@code named}. The
     * options in {@code named} have no number and are picked by name.
     */
    public int choose(List<Message> numbered, List<Message> named) {
        for (int i = 0; i < numbered.size(); i++) {
            say("plain.option", i + 1, numbered.get(i));
        }
        if (!named.isEmpty()) {
            say("plain.option.named", named);
        }
        blankLine();
        List<Message> all = Stream.concat(numbered.stream(), named.stream()).toList();
        return ask(Question.inline(Message.of("plain.choose")), typed -> pick(typed, all, numbered.size()));
    }

    private Result<Integer> pick(String typed, List<Message> options, int numbered) {
        for (int i = 0; i < options.size(); i++) {
            if ((i < numbered && WholeNumber.parse(typed).equals(OptionalInt.of(i + 1)))
                    || names(typed, options.get(i))) {
                return Result.accept(i);
            }
        }
        return Result.reject("plain.refuse.choice", numbered);
    }

    /** Returns whether {@code typed} is the name of {@code option}, ignoring any remark in brackets after the name. */
    private boolean names(String typed, Message option) {
        return Typing.spellings(words, option)
                .map(name -> name.replaceFirst(" \\(.*", ""))
                .anyMatch(Letters.bare(typed)::equals);
    }
}
