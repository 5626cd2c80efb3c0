package hunch.plain;

import hunch.base.Message;
import hunch.base.Result;
import hunch.base.WholeNumber;
import hunch.play.today.DayCard;
import hunch.text.Language;
import hunch.text.Letters;
import hunch.text.Translator;
import hunch.text.Typing;
import hunch.text.today.DayWording;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Says messages in the player's language, and asks questions until they are answered. */
public final class LineConsole {
    private final StandardStreams streams;
    private final Supplier<List<Message>> warnings;

    private final BooleanSupplier errorIsTerminal;
    private Translator words;
    private List<Message> help = List.of();
    private Supplier<Optional<Message>> beforeQuitting = Optional::empty;

    /** The warnings are fetched and shown before each question. */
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

    /** From now on some sentences are replaced, as {@link Translator#withVocabulary} describes. */
    public void useVocabulary(String firstWord) {
        words = words.withVocabulary(firstWord);
    }

    /** Sets what {@code help} says, a line for each message. */
    public void helpWith(List<Message> topic) {
        help = topic;
    }

    /** From now on {@code quit} asks this first, whenever there is something to ask. */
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

    /** Says a day's card as it is shared: with emoji, or with signs where the output is ASCII. */
    public void sayWithSquares(DayCard card) {
        DayWording.share(card, lacksEmoji()).forEach(this::say);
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

    /** Asks for a yes before something drastic. The end of input is a no. */
    public boolean confirm(Message prompt) {
        try {
            return ask(Question.onOwnLine(prompt), this::yesOrNo);
        } catch (PlayerLeftException left) {
            return false;
        }
    }

    private void quit() {
        Supplier<Optional<Message>> question = beforeQuitting;
        // A second quit, typed as the answer, means it.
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

    /** Empty after a blank line, a command or a refusal. */
    public <T> Optional<T> askOnce(Question question, Function<String, Result<T>> reading) {
        showWarnings();
        Result<String> line = read(question);
        if (line.value()
                .filter(text -> text.isEmpty() ? !question.is(Question.Manner.TAKES_BLANK) : obey(question, text))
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
            // Nobody pressed Enter, and the shell's prompt should not land behind this one.
            streams.print(ownLine ? "" : System.lineSeparator());
            left.reason().ifPresent(this::warn);
            throw left;
        }
    }

    private boolean obey(Question question, String line) {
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

    /** Lists the options by number, and returns the place of the one that is chosen by its number or its name. */
    public int choose(List<Message> options) {
        return choose(options, List.of());
    }

    /** The places of the options that go by name alone come after the others'. */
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

    /** An option's name ends where a remark in brackets begins. */
    private boolean names(String typed, Message option) {
        return Typing.spellings(words, option)
                .map(name -> name.replaceFirst(" \\(.*", ""))
                .anyMatch(Letters.bare(typed)::equals);
    }
}
