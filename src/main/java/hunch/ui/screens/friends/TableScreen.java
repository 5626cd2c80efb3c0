package hunch.ui.screens.friends;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.base.Lists;
import hunch.base.Message;
import hunch.core.Moves;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.State;
import hunch.core.Variant;
import hunch.play.Destination;
import hunch.play.friends.Comparison;
import hunch.play.friends.MatchPlan;
import hunch.play.friends.ResultTable;
import hunch.review.ReviewedRound;
import hunch.text.friends.MatchWording;
import hunch.text.friends.TableWording;
import hunch.text.round.RoundWording;
import hunch.ui.Job;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.GameView;
import hunch.ui.screens.MoveMarks;
import hunch.ui.screens.Preview;
import hunch.ui.screens.ProgressGauge;
import hunch.ui.screens.Routes;
import hunch.ui.screens.review.ReviewScreen;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.TextBlock;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The result screen of a match, a duel or a comparison: the ranking, above two players' boards side by side. For a
 * daily that the player has not played, it hides the boards and offers to play it.
 */
public final class TableScreen<S extends State<S>> extends Screen {
    /** The number of rows kept free for the boards under the list of players. */
    private static final int BOARD_ROWS = 12;

    private final Routes routes;
    private final GameView<S> view;
    private final Optional<Runnable> rematch;
    private Comparison comparison;
    private Job<ResultTable> reviewing;
    private Optional<ResultRows> results = Optional.empty();

    private Optional<Message> startingName = Optional.empty();

    /** The index of the match round whose boards are shown. */
    private int leg;

    public TableScreen(Routes routes, GameView<S> view, Comparison comparison, Optional<Runnable> rematch) {
        super(routes.navigator());
        this.routes = routes;
        this.view = view;
        this.comparison = comparison;
        this.rematch = rematch;
        this.reviewing = reviewAll();
    }

    /** Selects the player called {@code name} at first, instead of the local player. */
    TableScreen<S> startingAt(Message name) {
        startingName = Optional.of(name);
        return this;
    }

    private Job<ResultTable> reviewAll() {
        return workWithProgress(
                progress -> ResultTable.of(comparison, routes.session().reviews(), progress), table -> {
                    results = Optional.of(new ResultRows(this, table));
                    results.get().list().chooseFirst(this::isOwn);
                    results.get().list().chooseFirst(row -> startingName.equals(Optional.of(row.name())));
                });
    }

    /** Reveals the hidden boards, and adds the player's own, when the player returns from playing the daily. */
    @Override
    protected void inSight(boolean inSight) {
        super.inSight(inSight);
        if (inSight
                && comparison.hidden()
                && !routes.session().spoilers().hides(comparison.firstRound().deal())) {
            comparison = routes.session().duels().group(comparison.players()).orElseThrow();
            results = Optional.empty();
            reviewing = reviewAll();
        }
    }

    @Override
    protected TerminalSize neededSize(TerminalSize terminal) {
        return ROOMY;
    }

    @Override
    protected Message title() {
        return TableWording.title(comparison);
    }

    @Override
    protected Optional<Message> corner() {
        return legs() > 1 ? Optional.of(Message.of("match.leg", leg + 1, legs())) : Optional.empty();
    }

    @Override
    protected Message help() {
        return rematch.isPresent()
                ? Message.of("match.help", MatchWording.rules(view.game()))
                : Message.of("duel.table.help");
    }

    private int legs() {
        return comparison.players().get(0).rounds().size();
    }

    private boolean isOwn(ResultTable.Row row) {
        return comparison.own().equals(Optional.of(row.rounds().get(0).round()));
    }

    @Override
    protected Component body(TerminalSize room) {
        return results.map(ready -> body(ready, room)).orElseGet(() -> ProgressGauge.of(this, reviewing));
    }

    private Component body(ResultRows ready, TerminalSize room) {
        List<Message> habit = TableWording.habit(ready.table());
        TextBlock advice = new TextBlock(
                habit.isEmpty()
                        ? List.of()
                        : List.of(
                                line(habit.get(0), Ink.WARN).plus(" ", Ink.TEXT).plus(line(habit.get(1), Ink.TEXT))));
        int adviceRows = advice.rowsAt(room.getColumns() - Frame.COLUMNS);
        int trim = 2 + adviceRows + Frame.ROWS;
        int listRows = Math.min(
                comparison.players().size(),
                Math.max(MatchPlan.MAX_PLAYERS, room.getRows() - trim - BOARD_ROWS - room.getRows() / 4));
        Component table = column(ready.heading(), grow(ready.list()), tall(adviceRows, advice));

        return column(
                tall(listRows + trim, new Frame(say("match.result"), table)),
                grow(comparison.hidden() ? invitation(room) : boards(ready, room)));
    }

    private Component invitation(TerminalSize room) {
        Variant<?> variant = comparison.firstRound().variant();
        return Preview.of(
                say(variant.fullTitle()),
                routes.blank(variant),
                List.of(line(Message.of("duel.table.hidden"), Ink.INFO)),
                room.getColumns());
    }

    private Component boards(ResultRows ready, TerminalSize room) {
        List<ResultTable.Row> shown = shown(ready);

        return row(shown.stream()
                .map(row -> grow(board(ready, row, room.getColumns() / 2)))
                .toList());
    }

    /**
     * Returns the two rows whose boards are shown. The first is the player's own, or else the winner's. The second is
     * the selected row or, if that is the first, the best of the others.
     */
    private List<ResultTable.Row> shown(ResultRows ready) {
        List<ResultTable.Row> rows = ready.table().rows();
        ResultTable.Row fixed = rows.stream().filter(this::isOwn).findFirst().orElse(rows.get(0));
        return Stream.concat(Stream.of(fixed, ready.list().chosen().orElseThrow()), rows.stream())
                .distinct()
                .limit(2)
                .toList();
    }

    /** Builds the frame of one player's board, with a square beside each move. */
    private Frame board(ResultRows ready, ResultTable.Row row, int width) {
        ReviewedRound round = row.rounds().get(leg);
        Replay<S> replay = view.game().replay(round.round());
        Component content = round.review()
                .filter(review -> !review.squares().isEmpty())
                .map(review -> view.review().board(appearance(), replay, MoveMarks.of(review)))
                .orElseGet(() -> view.picture(appearance(), replay.state()));
        Line answer = round.review().isEmpty() ? lastMove(round.round()) : Line.EMPTY;
        Frame frame = new Frame(
                        line(row.name(), Ink.TEXT)
                                .shortened(width - answer.width() - 2 * Frame.COLUMNS - 2)
                                .text(),
                        content)
                .corner(answer)
                .caption(line(RoundWording.outcome(view.game(), round.round()), Ink.DIM))
                .tight();
        return ready.list().chosen().equals(Optional.of(row)) ? frame.tinted(Ink.INFO) : frame;
    }

    /** Describes the round's last move, for a game without grades. The line is empty if the player gave up. */
    private Line lastMove(Round round) {
        String move = Lists.last(round.moves());
        S before = view.game().replay(round).stateBefore(round.moves().size() - 1);
        return Moves.isPlay(move) ? line(before.describe(move), Ink.TEXT) : Line.EMPTY;
    }

    @Override
    protected Optional<Interactable> focus() {
        return results.map(ResultRows::list);
    }

    @Override
    protected void bind(Bindings keys) {
        results.ifPresent(ready -> {
            ready.list().bind(keys, "key.choose");
            if (comparison.hidden()) {
                keys.on(Shortcut.CONFIRM, "key.play", this::playDaily).once();
                return;
            }
            if (legs() > 1) {
                keys.onValue(Shortcut.HORIZONTAL, "key.round", step -> leg = Math.floorMod(leg + step, legs()));
            }
            Runnable review = () ->
                    review(ready.list().chosen().orElseThrow().rounds().get(leg).round());
            keys.on(Shortcut.CONFIRM, view.game().coach().isPresent() ? "key.review" : "key.solution", review)
                    .once();
            keys.on(Shortcut.REVIEW, "", review);
            ready.table().rows().stream()
                    .filter(this::isOwn)
                    .findFirst()
                    .map(row -> row.rounds().get(0))
                    .ifPresent(own -> keys.on(Shortcut.SHARE, "key.share", () -> routes.share(this, own.round())));
        });
        rematch.ifPresent(again -> {
            keys.on(Shortcut.NEW, "key.rematch", again);
            keys.on(Shortcut.BACK, "key.menu", navigator::back);
        });
    }

    private void playDaily() {
        routes.show(new Destination.PlayCode(comparison.firstRound().deal()));
    }

    /** Opens the review of {@code round}. A match's rounds are not stored, so they open as somebody else's. */
    private void review(Round round) {
        if (rematch.isPresent()) {
            navigator.open(ReviewScreen.ofAnother(routes, view, round));
        } else {
            routes.review(round);
        }
    }
}
