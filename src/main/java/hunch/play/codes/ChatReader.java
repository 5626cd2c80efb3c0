package hunch.play.codes;

import hunch.base.Message;
import hunch.base.Result;
import hunch.core.Deal;
import hunch.core.Round;
import hunch.play.codes.Mention.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Reads a {@link Chat} from any text. It decides whose each code is, and replays the codes that count. */
public final class ChatReader {
    private static final int LONGEST_ECHO = 20;

    private final GameCodes gameCodes;
    private final ResultCodes resultCodes;
    private final DayCodes dayCodes;

    public ChatReader(GameCodes gameCodes, DayCodes dayCodes) {
        this.gameCodes = gameCodes;
        this.resultCodes = new ResultCodes(gameCodes);
        this.dayCodes = dayCodes;
    }

    /**
     * Reads {@code text}, or rejects it if it is past a limit.
     *
     * @param isKept tells whether a code, in its usual spelling, is already kept under a name
     */
    public Result<Chat> read(String text, Predicate<String> isKept) {
        if (text.length() > Chat.MOST_BYTES) {
            return Chat.tooLarge();
        }
        CodeFinder finder = new CodeFinder(gameCodes);
        List<Mention> found = finder.find(text);
        List<Mention> mentions = withoutRepeats(found, isKept);
        if (people(mentions) > Chat.MOST_PEOPLE) {
            return Result.reject("duel.chat.refuse.many", Chat.MOST_PEOPLE);
        }
        Result<Deal> lastGameCode = last(found, Kind.GAME)
                .map(gameCodes::decode)
                .orElseGet(() -> finder.looseGameCode(found.isEmpty() ? text : ""));
        return Result.accept(decode(mentions, new Chat.Last(lastResult(found), lastGameCode)));
    }

    /**
     * Drops the quotes of a code that is signed or kept, and the repeats of a post. A result with no name may repeat,
     * because two people in a class can make the same moves in the same time.
     */
    private static List<Mention> withoutRepeats(List<Mention> mentions, Predicate<String> isKept) {
        Set<String> signed =
                mentions.stream().filter(Mention::signed).map(Mention::code).collect(Collectors.toSet());
        Set<List<String>> seen = new HashSet<>();
        List<Mention> counted = new ArrayList<>();
        for (Mention mention : mentions) {
            boolean isQuote = !mention.signed() && (signed.contains(mention.code()) || isKept.test(mention.code()));
            boolean mayRepeat = mention.kind() == Kind.GAME || isNamelessResult(mention);
            if (!isQuote && (mayRepeat || seen.add(List.of(mention.name(), mention.code())))) {
                counted.add(mention);
            }
        }
        return counted;
    }

    private static boolean isNamelessResult(Mention mention) {
        return mention.kind() == Kind.RESULT
                && mention.intact()
                && mention.name().isEmpty();
    }

    /** Counts the names, and the nameless results of the round that has the most of them. */
    private static long people(List<Mention> mentions) {
        long names = mentions.stream()
                .filter(mention -> mention.intact() && mention.kind() != Kind.GAME)
                .map(Mention::name)
                .filter(name -> !name.isEmpty())
                .distinct()
                .count();
        return names
                + mentions.stream()
                        .filter(ChatReader::isNamelessResult)
                        .map(mention ->
                                mention.code().substring(0, mention.code().lastIndexOf('-')))
                        .collect(Collectors.groupingBy(gameCode -> gameCode, Collectors.counting()))
                        .values()
                        .stream()
                        .reduce(0L, Math::max);
    }

    private Chat decode(List<Mention> mentions, Chat.Last last) {
        List<Chat.Card> cards = new ArrayList<>();
        List<Chat.Entry> results = new ArrayList<>();
        List<Deal> deals = new ArrayList<>();
        List<Message> damaged = new ArrayList<>();
        for (Mention mention : mentions) {
            String name = mention.name();
            String code = mention.code();
            Consumer<Message> report =
                    reason -> damaged.add(Message.of("duel.compare.left-out", label(mention), reason));
            switch (mention.kind()) {
                case DAY ->
                    dayCodes.decode(code).orTell(report).ifPresent(day -> cards.add(new Chat.Card(name, code, day)));
                case RESULT ->
                    resultCodes
                            .decode(code)
                            .orTell(report)
                            .ifPresent(round -> results.add(new Chat.Entry(name, code, round)));
                case GAME -> gameCodes.decode(code).orTell(report).ifPresent(deals::add);
            }
        }
        return new Chat(cards, results, deals, damaged, last);
    }

    /** Decodes the last result code. A text that has day codes instead is refused with a pointer to the league. */
    private Optional<Result<Round>> lastResult(List<Mention> found) {
        return last(found, Kind.RESULT)
                .map(resultCodes::decode)
                .or(() -> last(found, Kind.DAY)
                        .map(code -> dayCodes.decode(code).then(day -> Result.reject("duel.day.refuse.league"))));
    }

    private static Optional<String> last(List<Mention> found, Kind kind) {
        return found.stream()
                .filter(mention -> mention.kind() == kind)
                .map(Mention::code)
                .reduce((earlier, later) -> later);
    }

    /** Returns the name of {@code mention}, or the start of its code if it has none. */
    private static String label(Mention mention) {
        String code = mention.code();
        if (!mention.name().isEmpty()) {
            return mention.name();
        }
        return code.length() > LONGEST_ECHO ? code.substring(0, LONGEST_ECHO) + "…" : code;
    }
}
