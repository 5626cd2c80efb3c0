package hunch.plain;

import hunch.base.Message;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A prompt, with the commands that work at it besides {@code quit}.
 *
 * @param commands each command's action, by its name in the language files; the action gets the rest of the line
 */
public record Question(Message prompt, Set<Manner> manners, Map<String, Consumer<String>> commands) {
    /** An option that changes how a question is asked. */
    public enum Manner {
        /** The answer is typed on the line below the prompt. */
        OWN_LINE,
        /** A blank line is an answer, where it would otherwise repeat the prompt. */
        TAKES_BLANK,
        /** A terminal does not echo the answer. */
        COVERED
    }

    public static Question inline(Message prompt) {
        return new Question(prompt, Set.of(), Map.of());
    }

    public static Question onOwnLine(Message prompt) {
        return inline(prompt).in(Manner.OWN_LINE);
    }

    public Question takingBlank() {
        return in(Manner.TAKES_BLANK);
    }

    public Question covered() {
        return in(Manner.COVERED);
    }

    public Question with(String command, Consumer<String> action) {
        Map<String, Consumer<String>> more = new HashMap<>(commands);
        more.put(command, action);
        return new Question(prompt, manners, more);
    }

    boolean is(Manner manner) {
        return manners.contains(manner);
    }

    private Question in(Manner manner) {
        Set<Manner> more = EnumSet.of(manner);
        more.addAll(manners);
        return new Question(prompt, more, commands);
    }
}
