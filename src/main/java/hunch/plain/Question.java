package hunch.plain;

import hunch.core.Message;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A prompt, with the commands that work at it besides {@code quit}.
 *
 * @param ownLine whether the answer stands below the prompt rather than after it
 * @param commands what each command does, by its name in the language files; it is given the rest of the line
 */
public record Question(Message prompt, boolean ownLine, Map<String, Consumer<String>> commands) {
    public static Question inline(Message prompt) {
        return new Question(prompt, false, Map.of());
    }

    public static Question onOwnLine(Message prompt) {
        return new Question(prompt, true, Map.of());
    }

    public Question with(String command, Consumer<String> action) {
        Map<String, Consumer<String>> more = new HashMap<>(commands);
        more.put(command, action);
        return new Question(prompt, ownLine, more);
    }
}
