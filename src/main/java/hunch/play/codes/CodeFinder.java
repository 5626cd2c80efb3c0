package hunch.play.codes;

import hunch.base.Result;
import hunch.core.Deal;
import hunch.play.codes.Mention.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the words of a text that are meant as codes, also damaged ones, and tells them from ordinary talk. */
final class CodeFinder {
    /** Matches a word that may be a code or a cut one. An em dash separates words; other dashes count as hyphens. */
    private static final Pattern WORD =
            Pattern.compile("[0-9A-Za-z][0-9A-Za-z\\p{Pd}&&[^—]]{11,}+|\\bDAY\\p{Pd}0\\w*+");

    private static final Pattern DASH = Pattern.compile("\\p{Pd}");

    /** The dashes that a code has, and one more that may join it to the next word. */
    private static final int MOST_DASHES = 4;

    /** Matches a game code, alone or joined to words in lower case, as in "2VZB-ESHD-Y050-beat that". */
    private static final Pattern GAME_SHAPE =
            Pattern.compile("((?:\\w{4}\\p{Pd}){2}\\w{4})\\p{Pd}*+|((?:[0-9A-Z]{4}\\p{Pd}){3})[a-z\\p{Pd}]++");

    /** Matches a game code with a slip. It needs a capital letter, so that a telephone number does not match. */
    private static final Pattern DAMAGED_GAME_SHAPE =
            Pattern.compile("(?=.{0,13}[A-Z])([0-9A-Z]{4}\\p{Pd}){2}[0-9A-Z]{4}");

    private static final Pattern RESULT_SHAPE = Pattern.compile("(\\w{3,5}\\p{Pd}){3}\\w{8,}");
    private static final Pattern DAY_SHAPE = Pattern.compile("(DAY\\p{Pd}\\d|(?i)DAY(\\p{Pd}\\w{8}|\\w{20})).*");

    /** Matches the end of a line, also as a chat's export in JSON or HTML writes it. */
    private static final Pattern LINE_END = Pattern.compile("\\R|\\\\n|<br ?/?>");

    private final GameCodes gameCodes;

    CodeFinder(GameCodes gameCodes) {
        this.gameCodes = gameCodes;
    }

    /** Returns the codes of {@code pasted} in their order. A text that is only a code may have spaces in it. */
    List<Mention> find(String pasted) {
        String text = Base32.ordinary(pasted);
        return intact(text.strip())
                .map(List::of)
                .orElseGet(() -> LINE_END.splitAsStream(text)
                        .flatMap(line -> findInLine(line).stream())
                        .toList());
    }

    /**
     * Reads a game code from a text in which {@link #find} found nothing. The code may have been typed with spaces,
     * without hyphens or with a slip.
     */
    Result<Deal> looseGameCode(String pasted) {
        String text = Base32.ordinary(pasted).toUpperCase(Locale.ROOT);
        Result<Deal> whole = gameCodes.decode(text);
        if (whole.value().isPresent()) {
            return whole;
        }
        // Words of four letters can pass for a code by chance, so a code with hyphens comes first.
        return lastThreeGroups(text, "\\p{Pd}")
                .or(() -> lastThreeGroups(text, "[\\s\\p{Pd}]?"))
                .map(gameCodes::decode)
                .orElse(whole);
    }

    private static Optional<String> lastThreeGroups(String text, String gap) {
        String code = String.join(gap, Collections.nCopies(3, "[0-9A-Z]{4}"));
        // The look-ahead also finds groups that overlap.
        return Pattern.compile("(?<![0-9A-Z])(?=(" + code + ")(?![0-9A-Z]))")
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .reduce((earlier, later) -> later);
    }

    private List<Mention> findInLine(String line) {
        List<Mention> found = new ArrayList<>();
        int from = 0;
        for (Matcher word = WORD.matcher(line); word.find(); ) {
            Optional<Mention> mention = recognise(word.group());
            if (mention.isPresent()) {
                boolean isGameCode = mention.get().kind() == Kind.GAME;
                found.add(isGameCode ? mention.get() : mention.get().after(line.substring(from, word.start())));
                from = isGameCode ? from : word.end();
            }
        }
        return found;
    }

    private Optional<Mention> recognise(String word) {
        return intact(word)
                .or(() -> intactBeforeADash(word))
                .or(() -> gameCode(word))
                .or(() -> damaged(word));
    }

    private static Optional<Mention> intact(String word) {
        String bare = word.length() > 2 * DayCodes.LONGEST ? "" : Base32.bare(word);
        if (DayCodes.passesCheck(bare)) {
            return unnamed(Kind.DAY, DayCodes.spelled(bare), true);
        }
        return ResultCodes.passesCheck(bare) ? unnamed(Kind.RESULT, ResultCodes.spelled(bare), true) : Optional.empty();
    }

    private static Optional<Mention> intactBeforeADash(String word) {
        return DASH.matcher(word)
                .results()
                .limit(MOST_DASHES)
                .map(MatchResult::start)
                .filter(end -> end > GameCodes.LENGTH)
                .flatMap(end -> intact(word.substring(0, end)).stream())
                .findFirst();
    }

    private Optional<Mention> gameCode(String word) {
        Matcher shape = GAME_SHAPE.matcher(word);
        if (!shape.matches()) {
            return Optional.empty();
        }
        return gameCodes
                .decode(shape.group(shape.group(1) == null ? 2 : 1))
                .value()
                .flatMap(deal -> unnamed(Kind.GAME, gameCodes.encode(deal), true));
    }

    /** Recognises a damaged code by its shape or its start. A word without a digit is taken for an ordinary word. */
    private Optional<Mention> damaged(String word) {
        if (word.chars().noneMatch(Character::isDigit)) {
            return Optional.empty();
        }
        if (DAMAGED_GAME_SHAPE.matcher(word).matches()) {
            return unnamed(Kind.GAME, word, false);
        }
        String bare = Base32.bare(word);
        if (DAY_SHAPE.matcher(word).matches() || isDayCodeWithAnotherPrefix(bare)) {
            return unnamed(Kind.DAY, word, false);
        }
        boolean startsWithGameCode = bare.length() > GameCodes.LENGTH
                && gameCodes.decode(bare.substring(0, GameCodes.LENGTH)).value().isPresent();
        return startsWithGameCode || RESULT_SHAPE.matcher(word).matches()
                ? unnamed(Kind.RESULT, word, false)
                : Optional.empty();
    }

    private static boolean isDayCodeWithAnotherPrefix(String bare) {
        for (int start = 0; start <= DayCodes.PREFIX.length() + 1 && start < bare.length(); start++) {
            if (DayCodes.passesCheck(DayCodes.PREFIX + bare.substring(start))) {
                return true;
            }
        }
        return false;
    }

    private static Optional<Mention> unnamed(Kind kind, String code, boolean intact) {
        return Optional.of(new Mention(kind, code, intact, "", false));
    }
}
