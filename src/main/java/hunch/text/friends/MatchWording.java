package hunch.text.friends;

import hunch.base.Message;
import hunch.core.Game;
import hunch.core.Variant;
import hunch.play.friends.Match;
import hunch.text.Letters;
import java.text.Normalizer;

/** What both front ends say about challenges and matches. */
public final class MatchWording {
    /** The most letters of a name that are kept, so that six of them fit a table. */
    public static final int LONGEST_NAME = 14;

    private MatchWording() {}

    /** A typed name, fit to be shown. */
    public static String cleanName(String typed) {
        return cleanName(typed, LONGEST_NAME);
    }

    static String cleanName(String typed, int longest) {
        String name = Letters.harmless(
                Normalizer.normalize(typed, Normalizer.Form.NFC).strip().replaceAll("\\s+", " "));
        return name.substring(0, name.offsetByCodePoints(0, Math.min(longest, name.codePointCount(0, name.length()))))
                .strip();
    }

    /** The line to send on. */
    public static Message challenge(Variant<?> variant, String code) {
        return Message.of("challenge.line", variant.fullTitle(), code);
    }

    /** How the match is played and won. */
    public static Message rules(Game<?> game) {
        return Message.of(game.secrets().isPresent() ? "match.rules.secret" : "match.rules.turns");
    }

    /** "Match · Mastermind · Classic", and which round it is when there are several. */
    public static Message title(Match<?> match) {
        Message title = Message.of(
                "title", Message.of("match.name"), match.plan().variant().fullTitle());
        return match.plan().rounds() == 1
                ? title
                : Message.of(
                        "title",
                        title,
                        Message.of("match.leg", match.legNumber(), match.plan().rounds()));
    }
}
