package hunch.plain;

import hunch.core.Message;
import hunch.core.Result;
import hunch.core.WholeNumber;
import hunch.text.Language;
import hunch.text.Letters;
import hunch.text.Translator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Says messages in the player's language, and asks questions until they are answered. */
public final class Conversation {
    private final StandardStreams lines;
    private final Supplier<List<Message>> warnings;
    private final Map<Language, Translator> languages = new EnumMap<>(Language.class);
    private Translator words;
    private List<Message> help = List.of();

    /** The warnings are fetched and shown before each question. */
    public Conversation(StandardStreams lines, Translator words, Supplier<List<Message>> warnings) {
        this.lines = lines;
        this.words = words;
        this.warnings = warnings;
    }

    public Translator words() {
        return words;
    }

    public StandardStreams lines() {
        return lines;
    }

    Translator wordsIn(Language language) {
        return language == words.language() ? words : languages.computeIfAbsent(language, Translator::new);
    }

    void switchTo(Language language) {
        words = wordsIn(language);
    }

    /** Sets what {@code help} says, a line for each message. */
    void helpWith(List<Message> topic) {
        help = topic;
    }

    public void say(Message message) {
        lines.println(words.say(message));
    }

    public void say(String key, Object... details) {
        say(Message.of(key, details));
    }

    void say(List<Message> sentences) {
        lines.println(words.say(sentences));
    }

    public void blankLine() {
        lines.println("");
    }

    public void warn(Message message) {
        lines.warn(words.say(message));
    }

    public void showWarnings() {
        warnings.get().forEach(this::warn);
        lines.flush();
    }

    /** Asks for a yes before something drastic. The end of input is a no. */
    public boolean confirm(Message prompt) {
        try {
            return ask(Question.onOwnLine(prompt), this::yesOrNo);
        } catch (PlayerLeftException leaving) {
            return false;
        }
    }

    /** Repeats the question until {@code reading} accepts a line. */
    <T> T ask(Question question, Function<String, Result<T>> reading) {
        while (true) {
            Optional<T> answer = askOnce(question, reading);
            if (answer.isPresent()) {
                return answer.get();
            }
        }
    }

    /** Empty after a blank line, a command or a refusal. */
    <T> Optional<T> askOnce(Question question, Function<String, Result<T>> reading) {
        showWarnings();
        lines.print(words.say(question.prompt()) + (question.ownLine() ? System.lineSeparator() : " "));
        Result<String> line = read(question);
        if (line.value().filter(text -> text.isEmpty() || obey(question, text)).isPresent()) {
            return Optional.empty();
        }
        Result<T> answer = line.then(reading);
        answer.refusal().ifPresent(this::warn);
        return answer.value();
    }

    private Result<String> read(Question question) {
        try {
            return lines.read();
        } catch (PlayerLeftException leaving) {
            // Nobody pressed Enter, and the shell's prompt should not land behind this one.
            lines.print(question.ownLine() ? "" : System.lineSeparator());
            throw leaving;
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
            throw new PlayerLeftException();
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

    /** Whether the typed text is this word, in the chosen language or in English. */
    boolean means(String typed, String key) {
        return spellings(key).anyMatch(Letters.bare(typed)::equals);
    }

    private Stream<String> spellings(String key) {
        return Stream.of(words, wordsIn(Language.EN)).map(language -> Letters.bare(language.say(key)));
    }

    /** A whole word or an initial. The chosen language comes first: in Uzbek, y is no. */
    Result<Boolean> yesOrNo(String typed) {
        String answer = Letters.bare(typed);
        for (Translator language : List.of(words, wordsIn(Language.EN))) {
            for (boolean yes : List.of(true, false)) {
                String word = Letters.bare(language.say(yes ? "yes" : "no"));
                if (answer.equals(word) || answer.equals(word.substring(0, 1))) {
                    return Result.accept(yes);
                }
            }
        }
        return Result.reject("plain.refuse.yes-no");
    }

    /** Lists the options by number, and returns the place of the one that is chosen by its number or its name. */
    int choose(List<Message> options) {
        for (int i = 0; i < options.size(); i++) {
            say("plain.option", i + 1, options.get(i));
        }
        blankLine();
        return ask(Question.inline(Message.of("plain.choose")), typed -> pick(typed, options));
    }

    Result<Integer> pick(String typed, List<Message> options) {
        for (int i = 0; i < options.size(); i++) {
            if (WholeNumber.parse(typed).equals(OptionalInt.of(i + 1)) || names(typed, options.get(i))) {
                return Result.accept(i);
            }
        }
        return Result.reject("plain.refuse.choice", options.size());
    }

    /** An option's name ends where a remark in brackets begins. */
    private boolean names(String typed, Message option) {
        return Stream.of(words, wordsIn(Language.EN))
                .map(language -> Letters.bare(language.say(option).replaceFirst(" \\(.*", "")))
                .anyMatch(Letters.bare(typed)::equals);
    }
}
