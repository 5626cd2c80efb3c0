package hunch.base;

import java.util.List;

/**
 * A message for the player that is not yet translated into any language.
 *
 * @param key the key of the sentence in the language files
 * @param details the values for the sentence's placeholders: numbers, text, other messages, or lists of these
 */
public record Message(String key, List<Object> details) {
    public Message {
        details = List.copyOf(details);
    }

    public static Message of(String key, Object... details) {
        return new Message(key, List.of(details));
    }

    /** Returns a message that shows {@code text} unchanged in every language, as a game code needs. */
    public static Message verbatim(Object text) {
        return of("verbatim", text);
    }
}
