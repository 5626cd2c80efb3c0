package hunch.ui.screens.together;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.core.Message;
import hunch.core.Round;
import hunch.core.State;
import hunch.play.Match;
import hunch.play.MatchTable;
import hunch.text.MatchWording;
import hunch.text.ReviewWording;
import hunch.text.RoundWording;
import hunch.ui.Job;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.review.ReviewScreen;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.BarChart;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.RowList;
import hunch.ui.widgets.TextBlock;
import hunch.ui.widgets.Widget;
import java.util.List;
import java.util.Optional;

/** The end of a match: who won, who played best, and every round to look at again. */
final class MatchTableScreen<S extends State<S>> extends Screen {
    private static final int NAME = PlayerMarks.WIDTH + MatchWording.LONGEST_NAME + 3;
    private static final int RESULT = 17;
    private static final int LUCK = 10;
    private static final int FULL_MARKS = 100;

    private final MatchFlow<S> flow;
    private final Match<S> match;
    private final RowList<Match.Entry<S>> rounds = new RowList<>(this::paintRound);
    private final Job<MatchTable> table;

    MatchTableScreen(MatchFlow<S> flow) {
        super(flow.routes().navigator());
        this.flow = flow;
        this.match = flow.match();
        this.table = work(() -> MatchTable.of(match), ready -> {});
        rounds.show(match.entries());
    }

    @Override
    protected Message title() {
        return Message.of(
                "title", Message.of("match.name"), match.plan().variant().fullTitle());
    }

    @Override
    protected Message help() {
        return flow.help();
    }

    @Override
    protected Component body(TerminalSize room) {
        int pitch = room.getRows() >= 2 * match.plan().players() + 18 ? 2 : 1;
        Component standings = table.value()
                .<Component>map(ready -> Widget.of(pen -> paintTable(pen, ready, pitch)))
                .orElseGet(() -> new TextBlock(Line.of(say("thinking"), Ink.WARN)).inTheMiddle());
        Match.Entry<S> chosen = rounds.chosen().orElseThrow();
        Frame picture = new Frame(
                say(match.plan().name(chosen.player())),
                flow.view().picture(appearance(), chosen.round().state()));
        return column(
                tall(pitch * (match.plan().players() + 1) + 1 + Frame.ROWS, new Frame(say("match.result"), standings)),
                grow(row(
                        wide(room.getColumns() / 2, new Frame(say("match.rounds.played"), rounds).tight()),
                        grow(picture))));
    }

    private void paintTable(Pen pen, MatchTable ready, int pitch) {
        List<Message> verdict = MatchWording.verdict(match.plan(), ready);
        Line headline = Line.of("★ " + say(verdict.get(0)), Ink.ACCENT);
        for (Message more : verdict.subList(1, verdict.size())) {
            headline = headline.plus("  " + say(more), Ink.INFO);
        }
        pen.centred(0, headline.shortened(pen.width()));
        pen.text(3 + NAME + RESULT, pitch, say("match.accuracy"), Ink.DIM);
        pen.right(pitch, say("match.luck"), Ink.DIM);
        for (int place = 0; place < ready.rows().size(); place++) {
            paintStanding(
                    pen.rows(pitch + 1 + place * pitch, 1), ready, ready.rows().get(place));
        }
    }

    private void paintStanding(Pen pen, MatchTable ready, MatchTable.Row standing) {
        boolean won = standing.place() == 1;
        Ink skill = ready.playedBest().contains(standing.player()) ? Ink.INFO : Ink.DIM;
        int next = pen.text(
                0,
                0,
                Line.of(standing.place() + ". ", Ink.DIM)
                        .plus(PlayerMarks.named(
                                this, match.plan(), standing.player(), won ? Ink.STRONG : Ink.TEXT, NAME))
                        .plus(Line.of(say(match.game().score(standing.result())), won ? Ink.ACCENT : Ink.TEXT)
                                .padded(RESULT))
                        .plus(Line.of(say(MatchWording.accuracy(standing)) + " ", skill)
                                .rightAligned(5)));
        pen.text(next, 0, BarChart.gauge(standing.accuracy().orElse(0) / FULL_MARKS, pen.width() - next - LUCK, skill));
        pen.right(0, say(ReviewWording.luck(ready.measure(), standing.luck())), Ink.TEXT);
    }

    private void paintRound(Pen pen, Match.Entry<S> entry, boolean chosen) {
        String outcome = say(RoundWording.outcome(match.game(), entry.round().round())) + " ";
        pen.text(
                0,
                0,
                PlayerMarks.named(
                        this,
                        match.plan(),
                        entry.player(),
                        chosen ? Ink.STRONG : Ink.TEXT,
                        Math.min(NAME, pen.width() - outcome.length() - 1)));
        pen.right(0, outcome, Ink.DIM);
    }

    @Override
    protected Optional<Interactable> focus() {
        return Optional.of(rounds);
    }

    @Override
    protected void bind(Bindings keys) {
        rounds.bind(keys, "key.choose");
        keys.on(Shortcut.CONFIRM, "key.review", this::review).once();
        keys.on(Shortcut.REVIEW, "", this::review);
        keys.on(Shortcut.NEW, "key.rematch", flow::rematch);
        keys.on(Shortcut.BACK, "key.menu", navigator::back);
    }

    private void review() {
        Round round = rounds.chosen().orElseThrow().round().round();
        navigator.open(ReviewScreen.ofAnother(flow.routes(), flow.view(), round));
    }
}
