package hunch.ui.screens.friends;

import hunch.base.Message;
import hunch.core.Deal;
import hunch.play.Destination;
import hunch.play.codes.Chat;
import hunch.play.friends.CardsAdded;
import hunch.play.friends.Comparison;
import hunch.text.friends.LeagueWording;
import hunch.ui.Dialog;
import hunch.ui.HunchWindow;
import hunch.ui.Navigator;
import hunch.ui.screens.ChoiceScreen;
import hunch.ui.screens.Routes;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/**
 * Handles a text that is pasted on the league's screen. Day cards are added. A text with only result or game codes opens
 * its table, duel or round.
 *
 * @param onAdded is told the latest date among the cards that were new
 */
record LeaguePaste(HunchWindow screen, Routes routes, Consumer<LocalDate> onAdded) {
    private static final int MOST_PROBLEMS_SHOWN = 20;

    void take(String text) {
        screen.tell(Message.of("thinking"));
        screen.work(
                () -> routes.session().league().read(text),
                read -> read.orTell(screen::tell).ifPresent(chat -> {
                    if (!chat.cards().isEmpty()
                            || (chat.results().isEmpty() && chat.gameCodes().isEmpty())) {
                        screen.work(
                                () -> routes.session().league().add(chat),
                                added -> added.orTell(screen::tell).ifPresent(this::report));
                        return;
                    }
                    screen.dropNotice();
                    if (chat.results().size() > 1) {
                        compare(chat.resultsByDeal());
                    } else {
                        routes.session()
                                .duels()
                                .read(text)
                                .map(routes.session().destinations()::accept)
                                .orTell(screen::tell)
                                .ifPresent(routes::show);
                    }
                    chat.problems().stream().findFirst().ifPresent(routes.navigator()::tell);
                }));
    }

    /** Opens the table of the results or, if they are of several rounds, lets the player choose one. */
    private void compare(List<List<Chat.Entry>> byDeal) {
        if (byDeal.size() == 1) {
            showTable(byDeal.get(0));
            return;
        }
        List<ChoiceScreen.Option> options = byDeal.stream().map(this::option).toList();
        routes.navigator()
                .open(new ChoiceScreen(
                        routes.navigator(),
                        Message.of("duel.table.title.group"),
                        List.of(Message.of("league.which-round")),
                        () -> options));
    }

    private ChoiceScreen.Option option(List<Chat.Entry> results) {
        Deal deal = results.get(0).round().deal();
        Message players = Message.of("duel.table.players", results.size());
        return new ChoiceScreen.Option(
                Message.of(
                        "title",
                        routes.session().catalog().gameOf(deal.variant()).name(),
                        players),
                Message.of(
                        "title",
                        deal.variant().fullTitle(),
                        routes.session().codes().encode(deal)),
                () -> routes.blank(deal.variant()),
                () -> showTable(results));
    }

    private void showTable(List<Chat.Entry> results) {
        routes.show(new Destination.ShowTable(
                routes.session().duels().group(Comparison.playersOf(results)).orElseThrow()));
    }

    private void report(CardsAdded report) {
        Navigator navigator = routes.navigator();
        report.added().stream()
                .map(card -> card.day().date())
                .max(Comparator.naturalOrder())
                .ifPresent(onAdded);
        screen.dropNotice();
        if (report.loneUnsigned().isPresent()) {
            String code = report.loneUnsigned().get().code();
            navigator.open(new WhoseCardScreen(navigator, name -> take(name + ": " + code)));
        } else if (report.problems().isEmpty() && report.unsigned().isEmpty()) {
            screen.tell(LeagueWording.added(report).get(0));
        } else {
            List<Message> paragraphs = new ArrayList<>(LeagueWording.added(report));
            report.problems().stream().limit(MOST_PROBLEMS_SHOWN).forEach(paragraphs::add);
            if (report.problems().size() > MOST_PROBLEMS_SHOWN) {
                paragraphs.add(
                        Message.of("league.more-problems", report.problems().size() - MOST_PROBLEMS_SHOWN));
            }
            navigator.open(Dialog.notice(navigator, Message.of("league.name"), paragraphs));
        }
    }
}
