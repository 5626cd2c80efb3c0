package hunch.play.friends;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.Result;
import hunch.core.Catalog;
import hunch.core.Deal;
import hunch.core.Game;
import hunch.core.Round;
import hunch.play.codes.Chat;
import hunch.play.codes.ChatReader;
import hunch.play.codes.DayCodes;
import hunch.play.codes.DayResult;
import hunch.play.codes.GameCodes;
import hunch.play.round.Spoilers;
import hunch.play.settings.ActiveSettings;
import hunch.store.LeagueCard;
import hunch.store.Store;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Keeps the day cards that friends post in a chat, and builds a week's tables from them. The local player's rounds come
 * from the history. A method may wait for the history to be read.
 */
public final class League {
    private static final int WEEK = 7;

    private final Catalog catalog;
    private final Store store;
    private final DayCodes dayCodes;
    private final Spoilers spoilers;
    private final ActiveSettings settings;

    /** One friend's go at one daily. Only the first round of it counts. */
    private record Go(String name, Deal deal) {}

    public League(Catalog catalog, Store store, DayCodes dayCodes, Spoilers spoilers, ActiveSettings settings) {
        this.catalog = catalog;
        this.store = store;
        this.dayCodes = dayCodes;
        this.spoilers = spoilers;
        this.settings = settings;
    }

    /** Reads {@code text} as a chat, in which a code that is already kept counts only where it is signed. */
    public Result<Chat> read(String text) {
        Set<String> kept = store.league().cards().stream().map(LeagueCard::code).collect(Collectors.toSet());
        return new ChatReader(new GameCodes(catalog), dayCodes).read(text, kept::contains);
    }

    /** Keeps the signed cards of {@code chat} that bring a missing round, or rejects if they cannot be written. */
    public Result<CardsAdded> add(Chat chat) {
        Map<Deal, Round> own = ownDailies();
        Chat others = chat.withoutCards(card -> isOwn(card.day(), own));
        Set<LocalDate> dates =
                others.cards().stream().map(card -> card.day().date()).collect(Collectors.toSet());
        Map<Go, Round> rounds = keptRounds(dates::contains, own, damaged -> {});
        Set<Message> problems = new LinkedHashSet<>(others.problems());
        List<Chat.Card> added = new ArrayList<>();
        List<Chat.Card> unsigned = new ArrayList<>();
        int known = 0;
        for (Chat.Card card : others.cards()) {
            if (card.name().isEmpty()) {
                unsigned.add(card);
            } else if (card.day().date().isAfter(spoilers.latestDate())) {
                problems.add(Message.of("league.future", card.name(), card.day().date()));
            } else if (addMissing(card, rounds, problems)) {
                added.add(card);
            } else {
                known++;
            }
        }
        CardsAdded report = new CardsAdded(
                added, known, chat.cards().size() - others.cards().size(), unsigned, List.copyOf(problems));
        return store.league()
                .add(added.stream()
                        .map(card -> new LeagueCard(card.day().date(), card.name(), card.code()))
                        .toList())
                .map(written -> report);
    }

    /** Puts the rounds of {@code card} that are missing into {@code rounds}, and returns whether there was one. */
    private static boolean addMissing(Chat.Card card, Map<Go, Round> rounds, Set<Message> problems) {
        int before = rounds.size();
        for (Round round : card.day().rounds()) {
            Round first = rounds.putIfAbsent(new Go(card.name(), round.deal()), round);
            if (first != null && !first.equals(round)) {
                problems.add(Message.of("duel.chat.second", card.name(), card.code()));
            }
        }
        return rounds.size() > before;
    }

    /** Removes every card of the friend {@code name} and returns their number, or rejects an unknown name. */
    public Result<Integer> remove(String name) {
        List<String> names = store.league().cards().stream()
                .map(LeagueCard::name)
                .distinct()
                .sorted()
                .toList();
        if (names.isEmpty()) {
            return Result.reject("league.refuse.empty");
        }
        return names.contains(name) ? store.league().remove(name) : Result.reject("league.refuse.name", name, names);
    }

    /** Returns the week that holds {@code date}. Only that week's cards are decoded. */
    public LeagueWeek week(LocalDate date) {
        LocalDate monday = LeagueWeek.mondayOf(date);
        List<LocalDate> dates = monday.datesUntil(monday.plusDays(WEEK)).toList();
        LocalDate latest = spoilers.latestDate();
        Map<Deal, Round> own = ownDailies();
        List<Message> problems = new ArrayList<>();
        Map<Go, Round> rounds = keptRounds(day -> dates.contains(day) && !day.isAfter(latest), own, problems::add);
        List<Member> friends = rounds.keySet().stream()
                .map(go -> new Member(go.name(), false))
                .distinct()
                .toList();
        List<LeagueDay> days = dates.stream().map(day -> day(day, rounds, own)).toList();
        return LeagueWeek.of(days, Lists.plus(friends, new Member(settings.name(), true)), problems);
    }

    private LeagueDay day(LocalDate date, Map<Go, Round> rounds, Map<Deal, Round> own) {
        List<Comparison> dailies = new ArrayList<>();
        for (Game<?> game : catalog.games()) {
            Deal deal = Deal.daily(game, date);
            List<Comparison.Player> players = new ArrayList<>();
            Optional.ofNullable(own.get(deal))
                    .filter(Round::replaysToItsEnd)
                    .ifPresent(round -> players.add(new Comparison.Player(Duels.YOU, round)));
            rounds.forEach((go, round) -> {
                if (go.deal().equals(deal)) {
                    players.add(new Comparison.Player(Message.verbatim(go.name()), round));
                }
            });
            if (!players.isEmpty()) {
                dailies.add(new Comparison(Comparison.Kind.GROUP, game, players, spoilers.hides(deal)));
            }
        }
        return new LeagueDay(date, dailies);
    }

    /**
     * Decodes the kept cards of the {@code wanted} dates. A card may have become the player's own since it was kept, by
     * an import of their history, and is then passed over.
     */
    private Map<Go, Round> keptRounds(Predicate<LocalDate> wanted, Map<Deal, Round> own, Consumer<Message> damaged) {
        Map<Go, Round> rounds = new LinkedHashMap<>();
        store.league().cards().stream()
                .filter(card -> wanted.test(card.date()))
                .forEach(card -> decode(card)
                        .orTell(reason ->
                                damaged.accept(Message.of("league.damaged", card.name(), card.date(), reason)))
                        .filter(day -> !isOwn(day, own))
                        .ifPresent(day -> day.rounds()
                                .forEach(round -> rounds.putIfAbsent(new Go(card.name(), round.deal()), round))));
        return rounds;
    }

    private Result<DayResult> decode(LeagueCard card) {
        return dayCodes.decode(card.code())
                .then(day -> day.date().equals(card.date())
                        ? Result.accept(day)
                        : Result.reject("league.other-date", day.date()));
    }

    private Map<Deal, Round> ownDailies() {
        return store.history().rounds().stream()
                .filter(round -> round.kind() == Round.Kind.DAILY)
                .collect(Collectors.toMap(Round::deal, round -> round, (first, later) -> first));
    }

    private static boolean isOwn(DayResult day, Map<Deal, Round> own) {
        return day.rounds().stream().allMatch(round -> {
            Round played = own.get(round.deal());
            return played != null && Duels.isSameResult(round, played);
        });
    }
}
