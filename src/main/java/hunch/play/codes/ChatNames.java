package hunch.play.codes;

import hunch.core.Names;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds whose a code is, from the text before it on its line. */
final class ChatNames {
    /** The most characters that are searched for a name. The limit keeps a very long line quick. */
    private static final int REACH = 200;

    /** Matches a time stamp such as "[29.12.2026, 15:04]". */
    private static final String IN_BRACKETS = "[\\[(](?=[^\\])]*\\d[:.]\\d\\d)[^\\])]*+[\\])](\\s*-\\s)?";

    /** Matches a time stamp such as "29/12/2026 8:20 p. m. - " or "29/12/26 20.20 - ". */
    private static final String BEFORE_A_DASH = "\\d[\\d\\s.,/-]{0,20}[:.]\\d\\d(:\\d\\d)?[^:=]{0,12}?\\s\\p{Pd}\\s";

    /** Matches a time stamp such as "2026-12-29 3:04 PM". */
    private static final String BARE =
            "[\\d\\s.,/-]{0,20}\\d:\\d\\d(:\\d\\d)?(\\s?[AaPp]\\.?\\s?[Mm]\\b\\.?)?[\\d\\s.,/]*";

    /** Matches the marks of a quote and the time stamp with which a copied chat begins a line. */
    private static final Pattern LEAD =
            Pattern.compile("^[\\s>]*+(" + String.join("|", IN_BRACKETS, BEFORE_A_DASH, BARE) + ")?");

    private static final Pattern FIRST_NAME = Pattern.compile("^([^:=]*+)[:=]");

    /** Matches a name directly before the code, which a chat may have put in bold, in quotes or in brackets. */
    private static final Pattern SIGNATURE = Pattern.compile("(?<![^:=])([^:=]*+)[:=][\\s*_`\"'(]*+$");

    private ChatNames() {}

    /** Returns the name in "NAME: " or "NAME=" at the very end of {@code before}, or "" if there is none. */
    static String signer(String before) {
        return name(SIGNATURE, before.substring(Math.max(0, before.length() - REACH)));
    }

    /** Returns the name that opens the sentence {@code before}, as in "NAME: my result is ", or "". */
    static String sender(String before) {
        return name(FIRST_NAME, before.substring(0, Math.min(before.length(), REACH)));
    }

    private static String name(Pattern pattern, String text) {
        Matcher name = pattern.matcher(LEAD.matcher(text).replaceFirst(""));
        return name.find() ? Names.clean(name.group(1)) : "";
    }
}
