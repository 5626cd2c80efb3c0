package hunch.play.codes;

import hunch.base.Message;
import hunch.base.Result;
import hunch.core.Deal;
import hunch.core.Round;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The codes that were found in a text, such as a copied group chat, in the order of the text. A post that is repeated or
 * quoted appears once. {@link ChatReader} makes it.
 */
public final class Chat {
    /** The largest text that is read. */
    public static final int MOST_BYTES = 16 << 20;

    public static final int MOST_PEOPLE = 200;

    /** A day code in its usual spelling, with a name that is empty if nobody signed it. */
    public record Card(String name, String code, DayResult day) {}

    /** A finished round with the code that it came from, and a name that may be empty. */
    public record Entry(String name, String code, Round round) {}

    /**
     * The last codes of the text, for a command that takes only one.
     *
     * @param result the last result code's round, or why it is refused; empty if the text has no result or day code
     * @param gameCode the last game code's deal, or why there is none
     */
    public record Last(Optional<Result<Round>> result, Result<Deal> gameCode) {}

    private record NameAndDeal(String name, Deal deal) {}

    private final List<Card> cards;
    private final List<Entry> results;
    private final List<Deal> gameCodes;
    private final List<Message> damaged;
    private final Last last;

    Chat(List<Card> cards, List<Entry> results, List<Deal> gameCodes, List<Message> damaged, Last last) {
        this.last = last;
        this.cards = List.copyOf(cards);
        this.results = List.copyOf(results);
        this.gameCodes = List.copyOf(gameCodes);
        this.damaged = List.copyOf(damaged);
    }

    /** Returns the refusal of a text that is larger than {@link #MOST_BYTES}. */
    public static <T> Result<T> tooLarge() {
        return Result.reject("duel.chat.refuse.large", (MOST_BYTES >> 20) + " MiB");
    }

    /** Returns the day cards. A name may have several of one date: of each daily, the first round counts. */
    public List<Card> cards() {
        return cards;
    }

    /** Returns the rounds of the result codes. Of several with one name and one deal, only the first is there. */
    public List<Entry> results() {
        return firstOfEach(results, new ArrayList<>());
    }

    /** Returns the {@link #results} of each deal. The deal with the most comes first, and of equals the earlier. */
    public List<List<Entry>> resultsByDeal() {
        return results().stream()
                .collect(Collectors.groupingBy(entry -> entry.round().deal(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(entries -> -entries.size()))
                .toList();
    }

    /** Returns each name's first round of {@code deal}, from the result codes and then from the day cards. */
    public List<Entry> roundsOf(Deal deal) {
        List<Entry> rounds = Stream.concat(results.stream(), roundsOfCards())
                .filter(entry -> entry.round().deal().equals(deal))
                .toList();
        return firstOfEach(rounds, new ArrayList<>());
    }

    public Last last() {
        return last;
    }

    /** Returns the deals of the game codes that stand on their own. */
    public List<Deal> gameCodes() {
        return gameCodes;
    }

    /** Returns a message for each damaged code, and for each code that contradicts an earlier one of its name. */
    public List<Message> problems() {
        List<Message> problems = new ArrayList<>(damaged);
        firstOfEach(results, problems);
        firstOfEach(roundsOfCards().toList(), problems);
        return problems.stream().distinct().toList();
    }

    /** Returns this chat without some cards, such as the player's own, so that they contradict no namesake's. */
    public Chat withoutCards(Predicate<Card> unwanted) {
        return new Chat(cards.stream().filter(unwanted.negate()).toList(), results, gameCodes, damaged, last);
    }

    private Stream<Entry> roundsOfCards() {
        return cards.stream()
                .flatMap(card -> card.day().rounds().stream().map(round -> new Entry(card.name(), card.code(), round)));
    }

    /** Keeps each name's first round of a deal, and adds a message to {@code problems} for a different later one. */
    private static List<Entry> firstOfEach(List<Entry> entries, List<Message> problems) {
        Map<NameAndDeal, Entry> firsts = new HashMap<>();
        List<Entry> kept = new ArrayList<>();
        for (Entry entry : entries) {
            Entry first = firsts.putIfAbsent(
                    new NameAndDeal(entry.name(), entry.round().deal()), entry);
            if (first == null || entry.name().isEmpty()) {
                kept.add(entry);
            } else if (!first.round().equals(entry.round())) {
                problems.add(Message.of("duel.chat.second", entry.name(), entry.code()));
            }
        }
        return kept;
    }
}
