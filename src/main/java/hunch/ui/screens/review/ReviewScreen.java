package hunch.ui.screens.review;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.input.KeyStroke;
import hunch.base.Message;
import hunch.coach.Measure;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.State;
import hunch.play.Destination;
import hunch.play.progress.HabitFigures;
import hunch.play.review.Reviews;
import hunch.review.Grade;
import hunch.review.GradedMove;
import hunch.review.MoveReport;
import hunch.review.PlayedMove;
import hunch.review.Review;
import hunch.text.review.ReviewWording;
import hunch.ui.Job;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Editor;
import hunch.ui.screens.GameView;
import hunch.ui.screens.Placeholder;
import hunch.ui.screens.ProgressGauge;
import hunch.ui.screens.ReviewView;
import hunch.ui.screens.Routes;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Layouts;
import hunch.ui.widgets.TextBlock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The review of a finished round. It opens on the worst move, and works out the reasons for a move when it is chosen.
 */
public final class ReviewScreen<S extends State<S>> extends Screen {
    /** The number of rows kept free for the panels under the table. */
    private static final int BELOW_TABLE = 14;

    private final Routes routes;
    private final GameView<S> view;
    private final ReviewView<S> pictures;

    /** The player's own round, which can be retried. Empty for someone else's, and for a game at a real board. */
    private final Optional<Round> own;

    private final boolean secretIsKnown;
    private final Replay<S> replay;
    private final ReportPanels<S> panels;
    private final Job<Review> review;
    private final Map<PlayedMove, ReportPanels.Shown<S>> reports = new HashMap<>();
    private Optional<MoveTable<S>> table = Optional.empty();
    private Optional<Job<?>> explaining = Optional.empty();

    /** The editor for an alternative move; present only while the player enters one. */
    private Optional<Editor> editor = Optional.empty();

    private Optional<Job<ReportPanels.Shown<S>>> trial = Optional.empty();
    private List<HabitFigures> habits = List.of();

    private ReviewScreen(Routes routes, GameView<S> view, Replay<S> replay, Optional<Round> round, boolean isOwn) {
        super(routes.navigator());
        this.routes = routes;
        this.view = view;
        this.pictures = view.review();
        this.own = round.filter(unused -> isOwn);
        this.secretIsKnown = round.isPresent();
        this.replay = replay;
        this.panels = new ReportPanels<>(appearance());
        this.review = workWithProgress(
                progress -> round.flatMap(finished -> routes.session()
                                .reviews()
                                .of(finished, progress)
                                .review())
                        .orElseGet(() -> Reviews.ofRealBoard(view.game(), replay, progress)),
                this::reviewed);
    }

    public static <S extends State<S>> Screen ofOwn(Routes routes, GameView<S> view, Round round) {
        return new ReviewScreen<>(routes, view, view.game().replay(round), Optional.of(round), true);
    }

    public static <S extends State<S>> Screen ofAnother(Routes routes, GameView<S> view, Round round) {
        return new ReviewScreen<>(routes, view, view.game().replay(round), Optional.of(round), false);
    }

    public static <S extends State<S>> Screen ofRealBoard(Routes routes, GameView<S> view, Replay<S> replay) {
        return new ReviewScreen<>(routes, view, replay, Optional.empty(), false);
    }

    private void reviewed(Review ready) {
        table = Optional.of(new MoveTable<>(appearance(), pictures, replay, ready, this::moveChosen));
        moveChosen();
        if (ready.moves().stream().anyMatch(played -> played.graded().habit().isPresent())) {
            own.ifPresent(round -> work(() -> habitsIn(round), found -> habits = found));
        }
    }

    private List<HabitFigures> habitsIn(Round round) {
        return routes.session().finishedRounds().statistics().stream()
                .filter(figures -> figures.variant().equals(round.variant()))
                .flatMap(figures -> routes.session().trends().of(figures, share -> {}).habits().stream())
                .toList();
    }

    private Optional<PlayedMove> chosen() {
        return table.flatMap(MoveTable::chosen);
    }

    private void moveChosen() {
        stopTrying();
        explaining.ifPresent(Job::cancel);
        explaining = chosen().filter(played -> !reports.containsKey(played))
                .map(played -> work(
                        () -> illustrated(MoveReport.of(view.game(), replay, played), Optional.of(played)),
                        shown -> reports.put(played, shown)));
    }

    /**
     * Adds the picture of known facts to {@code report}, and a sentence on luck if luck helped a poor move or hurt a
     * good one.
     */
    private ReportPanels.Shown<S> illustrated(MoveReport<S> report, Optional<PlayedMove> ifPlayed) {
        Optional<Message> luck = ifPlayed.filter(played ->
                        played.luckMatters(report.measure()) && played.grade().isFault() == (played.luck() > 0))
                .map(played -> ReviewWording.luckOf(report.measure(), played));
        return new ReportPanels.Shown<>(report, pictures.known(appearance(), report), luck, ifPlayed.isPresent());
    }

    private S position() {
        return replay.stateBefore(chosen().orElseThrow().index());
    }

    private Editor startTrying() {
        S position = position();
        Editor made = view.editor(this, () -> position);
        made.onSubmit(this::tryMove);
        editor = Optional.of(made);
        return made;
    }

    /** Opens the editor for an alternative move, and types {@code digit} into it. */
    private void startTrying(int digit) {
        Bindings keys = new Bindings();
        startTrying().bind(keys);
        keys.dispatch(new KeyStroke(Character.forDigit(digit, 10), false, false));
    }

    private void tryMove() {
        PlayedMove played = chosen().orElseThrow();
        editor.orElseThrow()
                .move()
                .then(move -> position().play(move).map(next -> move))
                .orTell(this::tell)
                .ifPresent(move -> {
                    stopTrying();
                    trial = Optional.of(work(
                            () -> illustrated(
                                    MoveReport.instead(view.game(), replay, played, move)
                                            .orElseThrow(),
                                    Optional.empty()),
                            shown -> {}));
                });
    }

    private void stopTrying() {
        trial.ifPresent(Job::cancel);
        trial = Optional.empty();
        editor = Optional.empty();
        panels.reset();
    }

    private Optional<ReportPanels.Shown<S>> shown() {
        return trial.isPresent() ? trial.get().value() : chosen().map(reports::get);
    }

    @Override
    protected void tick() {
        table.ifPresent(moves -> moves.cite(
                shown().map(shown -> shown.report().why().evidence().rows()).orElse(List.of())));
    }

    @Override
    protected Message title() {
        return Message.of(
                "title", Message.of("review.title"), replay.state().variant().fullTitle());
    }

    @Override
    protected Optional<Message> corner() {
        return review.value().stream()
                .flatMapToDouble(ready -> ready.accuracy().stream())
                .mapToObj(accuracy -> Message.of("review.corner", ReviewWording.accuracy(accuracy)))
                .findFirst();
    }

    @Override
    protected Message help() {
        return Message.of(pictures.secret(replay.state()).isPresent() ? "review.help" : "review.help.points");
    }

    @Override
    protected Component body(TerminalSize room) {
        if (table.isEmpty()) {
            return ProgressGauge.of(this, review);
        }
        if (editor.isPresent()) {
            return new Frame(
                            say(
                                    "review.try",
                                    position()
                                            .describe(chosen().orElseThrow()
                                                    .graded()
                                                    .move())),
                            editor.get().component())
                    .tight();
        }
        MoveTable<S> moves = table.get();
        Line secret = pictures.secret(replay.state())
                .filter(known -> secretIsKnown)
                .map(known -> line(known, Ink.TEXT))
                .orElse(pictures.legend(appearance()));
        Frame frame = new Frame(say("review.moves"), moves.list())
                .corner(moves.columnNames(view.game().id()))
                .caption(secret)
                .tight();
        int rows = Math.min(
                moves.list().getItemCount() + Frame.ROWS, Math.min(room.getRows() - BELOW_TABLE, room.getRows() / 2));
        TextBlock foot = new TextBlock(foot().stream().toList());
        int footRows = foot.rowsAt(room.getColumns() - 2);
        return column(
                tall(rows, frame),
                grow(details(room.withRelativeRows(-rows - footRows))),
                tall(footRows, row(Layouts.gap(), grow(foot), Layouts.gap())));
    }

    private Component details(TerminalSize room) {
        if (chosen().isEmpty()) {
            return RoundFigures.of(appearance(), review.value().orElseThrow(), room);
        }
        return shown().map(shown -> panels.arrange(
                        room,
                        shown,
                        reasonsTitle(shown.report()),
                        frequency(shown.report().graded())))
                .orElseGet(() -> Placeholder.framed(this, Message.verbatim(""), Message.of("review.thinking")));
    }

    private Message reasonsTitle(MoveReport<S> report) {
        if (report.graded().grade() == Grade.BEST) {
            return Message.of("review.why.best");
        }
        String key = report.measure() == Measure.CHANCE ? "review.why.chance" : "review.why";
        return Message.of(
                trial.isPresent() ? "review.why.tried" : key,
                ReviewWording.quantity(report.measure(), report.graded().cost()));
    }

    private Line frequency(GradedMove graded) {
        return habits.stream()
                .filter(known -> graded.habit().equals(Optional.of(known.habit())) && known.rounds() > 1)
                .map(known -> line(
                        Message.of("review.habit", Message.of("habit.rounds", known.rounds(), known.outOf())),
                        Ink.WARN))
                .findFirst()
                .orElse(Line.EMPTY);
    }

    /** Returns the bottom line: the grade of the move being tried, or else the tip for the selected move's habit. */
    private Optional<Line> foot() {
        if (trial.isPresent()) {
            return shown().map(ReportPanels.Shown::report)
                    .map(report -> line(
                                    Message.of(
                                            "review.tried.move",
                                            report.state()
                                                    .describe(report.graded().move())),
                                    Ink.STRONG)
                            .plus(" ", Ink.TEXT)
                            .plus(line(
                                    report.graded().grade().message(),
                                    MoveTable.ink(report.graded().grade()))));
        }
        return chosen().flatMap(played -> played.graded().habit())
                .map(habit -> line(Message.of("review.advice", habit.tip()), Ink.ACCENT));
    }

    @Override
    protected Optional<Interactable> focus() {
        return editor.map(Editor::focus).or(() -> table.map(MoveTable::list));
    }

    @Override
    protected void bind(Bindings keys) {
        if (editor.isPresent()) {
            editor.get().bind(keys);
            keys.on(Shortcut.ENTER, "key.lesson.check", this::tryMove).once();
            keys.on(Shortcut.BACK, "key.back", this::stopTrying);
            return;
        }
        panels.bindScrolling(keys);
        table.ifPresent(moves -> moves.list().bind(keys, "key.choose"));
        if (trial.isPresent()) {
            keys.on(Shortcut.BACK, "key.back", this::stopTrying);
        }
        chosen().ifPresentOrElse(
                        played -> bindMove(keys, played), () -> keys.on(Shortcut.ENTER, "key.close", navigator::back));
    }

    private void bindMove(Bindings keys, PlayedMove played) {
        own.ifPresent(round -> keys.on(
                        Shortcut.ENTER,
                        "key.retry",
                        () -> routes.play(routes.session().rounds().retry(round, played.index())))
                .once());
        keys.on(Shortcut.letter('a'), "key.try", this::startTrying);
        keys.onValue(Shortcut.DIGIT, "", this::startTrying);
        if (own.isPresent()) {
            keys.on(
                    Shortcut.letter('t'),
                    "key.drills",
                    () -> routes.show(new Destination.ShowDrills(played.graded().habit())));
        }
        panels.bindTurning(keys);
    }

    @Override
    protected void pasted(String text) {
        if (chosen().isPresent()) {
            editor.orElseGet(this::startTrying).paste(text);
        } else {
            super.pasted(text);
        }
    }

    @Override
    protected Message refusalOfKey(String typed) {
        return editor.map(open -> open.refusalOfKey(typed)).orElseGet(() -> super.refusalOfKey(typed));
    }
}
