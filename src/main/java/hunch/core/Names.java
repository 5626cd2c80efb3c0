package hunch.core;

import java.text.Normalizer;

/** The rule for a name that signs a share text. A cleaned name is read back from a chat unchanged. */
public final class Names {
    /** The most characters of a name that are kept. */
    public static final int LONGEST = 40;

    private Names() {}

    /**
     * Returns {@code typed} as one short line that is safe to show in a terminal. Colons and equals signs are dropped,
     * because they end a name in a chat, and so is a leading mark of a quote.
     */
    public static String clean(String typed) {
        String name = Normalizer.normalize(typed.replaceAll("\\p{Cf}", ""), Normalizer.Form.NFKC)
                .replaceAll("[\\s\\p{Z}:=]+", " ")
                .replaceAll("[\\p{Cc}\\p{Cs}]", "?")
                .replaceFirst("^[ >,;]+", "");
        int kept = Math.min(LONGEST, name.codePointCount(0, name.length()));
        return name.substring(0, name.offsetByCodePoints(0, kept)).strip();
    }
}
