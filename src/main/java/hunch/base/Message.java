package hunch.base;

import java.util.List;

/**
 * Something to tell the player, not yet in any language.
 *
 * @param key names the sentence in the language files
 * @param details fill its placeholders: numbers, text, other messages, or lists of these
 */
public record Message(String key, List<Object> details) {
    public Message {
        details = List.copyOf(details);
    }

    public static Message of(String key, Object... details) {
        return new Message(key, List.of(details));
    }

    /** Text that reads the same in every language, such as a code. */
    public static Message verbatim(Object text) {
        return of("verbatim", text);
    }
}
