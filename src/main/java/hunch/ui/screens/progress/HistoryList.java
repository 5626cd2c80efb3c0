package hunch.ui.screens.progress;

import com.googlecode.lanterna.gui2.Interactable;
import hunch.base.Message;
import hunch.core.Game;
import hunch.core.Round;
import hunch.play.progress.FinishedRounds;
import hunch.play.progress.PastRounds;
import hunch.text.review.ReviewWording;
import hunch.text.round.RoundWording;
import hunch.ui.HunchWindow;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Placeholder;
import hunch.ui.screens.Routes;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.RowList;
import java.time.Instant;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The part of Progress that lists every finished round, the latest first, of all games or of one. */
final class HistoryList {
    private static final int ACCURACY_WIDTH = 6;

    private final HunchWindow window;
    private final Routes routes;
    private final RowList<PastRounds> list = new RowList<>(this::paintRow);
    private final List<Optional<Game<?>>> filters = new ArrayList<>(List.of(Optional.empty()));
    private List<Round> newestFirst = List.of();
    private Map<String, Double> accuracies = Map.of();
    private int filter;

    HistoryList(HunchWindow window, Routes routes) {
        this.window = window;
        this.routes = routes;
        routes.session().catalog().games().forEach(game -> filters.add(Optional.of(game)));
        list.onClick(this::open);
    }

    void readAccuracies() {
        window.work(routes.session().reviews()::accuracies, known -> accuracies = known);
    }

    void show(List<Round> rounds) {
        newestFirst = rounds;
        list.clearItems()
                .show(PastRounds.rows(rounds.stream()
                        .filter(round -> filters.get(filter)
                                .map(game -> game.id().equals(round.gameId()))
                                .orElse(true))
                        .toList()));
    }

    Frame framed() {
        Message name = filters.get(filter).map(Game::name).orElse(Message.of("history.all"));
        if (list.isEmpty()) {
            return Placeholder.framed(window, name, Message.of("history.none"));
        }
        Round chosen = list.chosen().orElseThrow().latest();
        Message place = Message.of(
                "title",
                Message.of("end.code", routes.session().codes().encode(chosen.deal())),
                Message.of("of", list.getSelectedIndex() + 1, list.getItemCount()));
        return new Frame(window.say(name), list)
                .corner(window.say("history.accuracy"))
                .caption(window.line(place, Ink.DIM))
                .tight();
    }

    private void paintRow(Pen pen, PastRounds row, boolean chosen) {
        Round round = row.latest();
        Game<?> game = routes.view(round.variant()).game();
        LocalTime time = LocalTime.ofInstant(
                        Instant.ofEpochMilli(round.startedAt()),
                        routes.session().zone())
                .truncatedTo(ChronoUnit.MINUTES);
        int next = pen.text(0, 0, round.date() + " " + time + " ", Ink.DIM);
        Line outcome = row.rounds().size() > 1
                ? Line.of(window.say("history.run", row.rounds().size(), row.averageScore()), Ink.INFO)
                : window.line(RoundWording.outcome(game, round), round.won() ? Ink.GOOD : Ink.WARN);
        Pen middle = pen.area(next, 0, pen.width() - next - ACCURACY_WIDTH, 1);
        Line title = Stream.of(RoundWording.title(game, round), round.variant().fullTitle())
                .map(longest -> window.line(longest, chosen ? Ink.STRONG : Ink.TEXT))
                .filter(text -> text.width() + outcome.width() < middle.width())
                .findFirst()
                .orElseGet(() -> window.line(game.name(), Ink.TEXT).shortened(middle.width() - outcome.width() - 1));
        middle.text(0, 0, title);
        middle.right(0, outcome);
        Double accuracy = accuracies.get(round.id());
        pen.right(0, accuracy == null ? "" : window.say(ReviewWording.accuracy(accuracy)) + " ", Ink.DIM);
    }

    Optional<Interactable> focus() {
        return list.chosen().map(row -> list);
    }

    void bind(Bindings keys) {
        list.chosen().ifPresent(row -> {
            list.bind(keys, "key.choose");
            keys.on(Shortcut.CONFIRM, row.rounds().size() > 1 ? "key.unfold" : "key.review", () -> open(row));
            keys.on(Shortcut.REVIEW, "", () -> open(row));
        });
        keys.on(Shortcut.letter('g'), "key.other-game", () -> {
            filter = (filter + 1) % filters.size();
            show(newestFirst);
        });
    }

    private void open(PastRounds row) {
        if (row.rounds().size() == 1) {
            FinishedRounds.replayable(row.latest()).orTell(window::tell).ifPresent(routes::review);
            return;
        }
        List<PastRounds> rows = new ArrayList<>(list.getItems());
        rows.remove(list.getSelectedIndex());
        rows.addAll(list.getSelectedIndex(), row.unfolded());
        list.show(rows);
    }
}
