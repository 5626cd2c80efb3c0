package hunch.text.friends;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds who sent a result, from the text before it on its line. */
public final class ChatNames {
    private static final int LONGEST = 40;

    /** The date and time with which a copied chat begins a line: "[29.12.2026, 15:04]" or "12/29/26, 3:04 PM -". */
    private static final Pattern TIME =
            Pattern.compile("^[\\[(\\d\\s.,/-]*\\d:\\d\\d(:\\d\\d)?(\\s?[AaPp][Mm]\\b)?[\\d\\s.,/]*[\\])]?\\s*(-\\s)?");

    private static final Pattern NAME = Pattern.compile("[\\s,;]*+([^:=]*+)[:=]");

    private ChatNames() {}

    /** Returns the name that precedes a colon or an equals sign in {@code before}, or "" if there is neither. */
    public static String in(String before) {
        Matcher name = NAME.matcher(TIME.matcher(before).replaceFirst(""));
        return name.lookingAt() ? clean(name.group(1)) : "";
    }

    /** Returns {@code name} shortened and made safe to show in a terminal. */
    public static String clean(String name) {
        return MatchWording.cleanName(name, LONGEST);
    }
}
