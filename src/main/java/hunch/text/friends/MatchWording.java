package hunch.text.friends;

import hunch.base.Message;
import hunch.core.Game;
import hunch.core.Variant;
import hunch.play.friends.Match;
import hunch.text.Letters;
import java.text.Normalizer;

/** Builds the messages about challenges and matches for both front ends. */
public final class MatchWording {
    /** The most characters of a name that are kept, so that six names fit a table. */
    public static final int LONGEST_NAME = 14;

    private MatchWording() {}

    /** Returns the name {@code typed}, shortened and made safe to show in a terminal. */
    public static String cleanName(String typed) {
        String name = Letters.harmless(
                Normalizer.normalize(typed, Normalizer.Form.NFC).strip().replaceAll("\\s+", " "));
        return name.substring(
                        0, name.offsetByCodePoints(0, Math.min(LONGEST_NAME, name.codePointCount(0, name.length()))))
                .strip();
    }

    /** Returns the line that the player sends to a friend as a challenge. */
    public static Message challenge(Variant<?> variant, String code) {
        return Message.of("challenge.line", variant.fullTitle(), code);
    }

    /** Returns the message that explains how a match of {@code game} is played and won. */
    public static Message rules(Game<?> game) {
        return Message.of(game.secrets().isPresent() ? "match.rules.secret" : "match.rules.turns");
    }

    /**
     * Returns the match's title, such as "Match · Mastermind · Classic", with the round's number if there are several.
     */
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
