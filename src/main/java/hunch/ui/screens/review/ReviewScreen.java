package hunch.ui.screens.review;

import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Button;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.input.KeyStroke;
import hunch.base.Message;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.State;
import hunch.play.Destination;
import hunch.play.review.Reviews;
import hunch.review.MoveReport;
import hunch.review.PlayedMove;
import hunch.review.Review;
import hunch.text.review.CardWording;
import hunch.text.review.ReviewWording;
import hunch.ui.Job;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Editor;
import hunch.ui.screens.GameView;
import hunch.ui.screens.MoveMarks;
import hunch.ui.screens.Placeholder;
import hunch.ui.screens.ProgressGauge;
import hunch.ui.screens.ReviewView;
import hunch.ui.screens.Routes;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Controls;
import hunch.ui.widgets.Frame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The review of a finished round. It opens on the worst move, and works out the reasons for a move when it is chosen.
 */
public final class ReviewScreen<S extends State<S>> extends Screen {

    private final Routes routes;
    private final GameView<S> view;
    private final ReviewView<S> pictures;

    /** The player's own round, which can be retried. Empty for someone else's, and for a game at a real board. */
    private final Optional<Round> own;

    private final boolean secretIsKnown;
    private final Replay<S> replay;
    private final ReviewFigures<S> figures;
    private final Job<Review> review;
    private final Map<PlayedMove, ReportPanels.Shown<S>> reports = new HashMap<>();
    private Optional<MoveTable<S>> table = Optional.empty();
    private Optional<Button> cardButton = Optional.empty();
    private Optional<Job<?>> explaining = Optional.empty();

    /** The editor for an alternative move; present only while the player enters one. */
    private Optional<Editor> editor = Optional.empty();

    private Optional<Job<ReportPanels.Shown<S>>> trial = Optional.empty();

    private ReviewScreen(Routes routes, GameView<S> view, Replay<S> replay, Optional<Round> round, boolean isOwn) {
        super(routes.navigator());
        this.routes = routes;
        this.view = view;
        this.pictures = view.review();
        this.own = round.filter(unused -> isOwn);
        this.secretIsKnown = round.isPresent();
        this.replay = replay;
        this.figures = new ReviewFigures<>(this, view.game().id());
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
        table = Optional.of(
                new MoveTable<>(appearance(), pictures, replay, ready, this::showsFigures, this::moveChosen));
        moveChosen();
        if (ready.moves().stream().anyMatch(played -> played.graded().habit().isPresent())) {
            own.ifPresent(round -> figures.countHabits(routes.session(), round));
        }
    }

    private boolean hasCards() {
        return review.value().filter(ready -> !ready.squares().isEmpty()).isPresent();
    }

    private boolean showsFigures() {
        return routes.prefersFigures() || !hasCards();
    }

    private void turnPage() {
        routes.preferFigures(!routes.prefersFigures());
        if (chosen().isEmpty()) {
            choose(review.value().orElseThrow().costliest());
        }
    }

    private void choose(int move) {
        table.orElseThrow().list().chooseFirst(place -> place == move);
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

    private ReportPanels.Shown<S> illustrated(MoveReport<S> report, Optional<PlayedMove> played) {
        Optional<Message> luck = played.map(move -> ReviewWording.luckOf(report.measure(), move));
        return new ReportPanels.Shown<>(report, pictures.known(appearance(), report), luck, played.isPresent());
    }

    private S position() {
        return replay.stateBefore(chosen().orElseThrow().index());
    }

    private Editor startTrying() {
        S position = position();
        Editor made = view.editor(this, () -> position);
        made.onMouseSubmit(this::tryMove);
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
        figures.panels().reset();
    }

    private Optional<ReportPanels.Shown<S>> shown() {
        return trial.isPresent() ? trial.get().value() : chosen().map(reports::get);
    }

    @Override
    protected void tick() {
        table.ifPresent(moves -> moves.cite(
                shown().map(shown -> shown.report().card().evidence().rows()).orElse(List.of())));
    }

    @Override
    protected TerminalSize neededSize(TerminalSize terminal) {
        return ROOMY;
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
        Review ready = review.value().orElseThrow();
        Message title = Message.of(isYours() ? "review.moves" : "review.moves.other");
        Optional<Line> secret =
                pictures.secret(replay.state()).filter(known -> secretIsKnown).map(known -> line(known, Ink.TEXT));
        if (showsFigures()) {
            return figures.arrange(room, ready, moves, shown(), title, secret.orElse(pictures.legend(appearance())));
        }
        MoveMarks marks = MoveMarks.of(ready)
                .choosing(
                        moves.list().getSelectedIndex(),
                        shown().map(shown -> shown.report().card()),
                        this::choose);
        Frame board = new Frame(say(title), pictures.board(appearance(), replay, marks))
                .caption(secret.orElse(Line.EMPTY))
                .tight();
        return row(grow(board), wide(CardPanel.width(room), card()));
    }

    private boolean isYours() {
        return own.isPresent() || !secretIsKnown;
    }

    private Frame card() {
        if (shown().isEmpty()) {
            return Placeholder.framed(this, Message.verbatim(""), Message.of("review.thinking"));
        }
        MoveReport<S> report = shown().get().report();
        String whose = isYours() ? "review.card.yours" : "review.card.played";
        String retry = report.graded().wellChosen() ? "review.card.play-on" : "review.card.retry";
        Button next = Controls.button(say(own.isPresent() ? retry : "drill.next"), true, this::goOn);
        cardButton = Optional.of(next);
        return new CardPanel<>(this, pictures, report, Message.of(trial.isPresent() ? "review.card.tried" : whose))
                .framed(CardWording.title(report), next);
    }

    /** Retries the player's own round from the chosen move. In any other round it turns to the next move. */
    private void goOn() {
        if (chosen().isEmpty()) {
            navigator.back();
        } else if (own.isPresent()) {
            routes.play(
                    routes.session().rounds().retry(own.get(), chosen().get().index()));
        } else {
            table.orElseThrow().list().move(1);
        }
    }

    @Override
    protected Optional<Interactable> focus() {
        return editor.map(Editor::focus)
                .or(() -> showsFigures()
                        ? table.map(MoveTable::list)
                        : cardButton.filter(button -> button.getBasePane() != null));
    }

    @Override
    protected void bind(Bindings keys) {
        if (editor.isPresent()) {
            editor.get().bind(keys);
            keys.on(Shortcut.ENTER, "key.lesson.check", this::tryMove).once();
            keys.on(Shortcut.BACK, "key.back", this::stopTrying);
            return;
        }

        if (trial.isPresent()) {
            keys.on(Shortcut.BACK, "key.back", this::stopTrying);
        }
        String goingOn = own.isPresent() ? "key.retry" : "key.next-step";
        keys.on(Shortcut.ENTER, chosen().isPresent() ? goingOn : "key.close", this::goOn)
                .once();
        if (hasCards()) {
            keys.on(Shortcut.TAB, showsFigures() ? "key.card" : "key.figures", this::turnPage);
        }
        // A list would take Tab too, so its keys come after that one.
        table.ifPresent(moves -> moves.list().bind(keys, "key.choose"));
        chosen().ifPresent(played -> bindMove(keys, played));
    }

    private void bindMove(Bindings keys, PlayedMove played) {
        keys.on(Shortcut.letter('a'), "key.try", this::startTrying);
        keys.onValue(Shortcut.DIGIT, "", this::startTrying);
        own.ifPresent(round -> {
            keys.on(Shortcut.letter('c'), "key.coach", () -> routes.showCoach(this, round));
            keys.on(
                    Shortcut.letter('t'),
                    "key.drills",
                    () -> routes.show(new Destination.ShowDrills(played.graded().habit())));
        });
        if (showsFigures()) {
            figures.panels().bindTurning(keys);
            figures.panels().bindScrolling(keys);
        }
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
