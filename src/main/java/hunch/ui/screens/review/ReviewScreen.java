package hunch.ui.screens.review;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.gui2.Panel;
import hunch.core.Measure;
import hunch.core.Message;
import hunch.core.Result;
import hunch.core.Round;
import hunch.play.Drill;
import hunch.review.Grade;
import hunch.review.Judgement;
import hunch.review.MoveStudy;
import hunch.review.Review;
import hunch.review.Reviewer;
import hunch.review.Verdict;
import hunch.text.ReviewWording;
import hunch.text.Translator;
import hunch.ui.Job;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.GameView;
import hunch.ui.screens.ProgressGauge;
import hunch.ui.screens.ReviewView;
import hunch.ui.screens.Routes;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Layouts;
import hunch.ui.widgets.TextBlock;
import hunch.ui.widgets.Widget;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The review of a finished round. It opens on the worst move, and works out the reasons for a move when it is chosen.
 */
public final class ReviewScreen<S> extends Screen {
    /** The rows that the table leaves for what stands under it. */
    private static final int BELOW_TABLE = 14;

    /** Whose round it is, which decides what may be done with it. */
    public enum Source {
        /** The player's own: it can be retried, and its habits trained. */
        OWN,
        MATCH,
        /** Played elsewhere, so that its secret is not known. */
        REAL_BOARD
    }

    private final Routes routes;
    private final GameView<S> view;
    private final ReviewView<S> pictures;
    private final Round round;
    private final Source source;
    private final Reviewer<S> reviewer;
    private final StudyPanels<S> panels;
    private final Job<Review> review;
    private final Map<Verdict, StudyPanels.Shown<S>> studies = new HashMap<>();
    private final TrialStrip strip = new TrialStrip(this, this::tryTyped);
    private Optional<MoveTable<S>> table = Optional.empty();
    private Optional<Job<?>> studying = Optional.empty();
    private Optional<Job<Result<StudyPanels.Shown<S>>>> trial = Optional.empty();
    private boolean trying;
    private List<Drill> drills = List.of();

    public ReviewScreen(Routes routes, GameView<S> view, Round round, Source source) {
        super(routes.navigator());
        this.routes = routes;
        this.view = view;
        this.pictures = view.review().orElseThrow();
        this.round = round;
        this.source = source;
        this.reviewer = new Reviewer<>(view.kit(), round);
        this.panels = new StudyPanels<>(appearance(), view.kit());
        this.review = workWithProgress(
                progress -> source == Source.OWN
                        ? routes.session().reviews().of(round, progress)
                        : reviewer.review(progress),
                this::reviewed);
    }

    private void reviewed(Review ready) {
        table = Optional.of(new MoveTable<>(appearance(), pictures, reviewer.replay(), ready, this::moveChosen));
        moveChosen();
        if (source == Source.OWN
                && ready.verdicts().stream()
                        .anyMatch(verdict -> verdict.choice().habit().isPresent())) {
            work(() -> routes.session().training().drillsLike(round, share -> {}), found -> drills = found);
        }
    }

    private Optional<Verdict> chosen() {
        return table.flatMap(MoveTable::chosen);
    }

    private void moveChosen() {
        stopTrying();
        studying.ifPresent(Job::cancel);
        studying = chosen().filter(verdict -> !studies.containsKey(verdict))
                .map(verdict -> work(
                        () -> illustrated(reviewer.study(verdict), Optional.of(verdict)),
                        shown -> studies.put(verdict, shown)));
    }

    /** Luck is worth a sentence where it flatters a poor move or spoils a good one. */
    private Optional<Message> misleadingLuck(Verdict verdict) {
        return verdict.grade().isFault() == (verdict.luck() > 0)
                ? Optional.of(ReviewWording.luckOf(
                        view.kit().coach().measure(reviewer.replay().state()), verdict))
                : Optional.empty();
    }

    private StudyPanels.Shown<S> illustrated(MoveStudy<S> study, Optional<Verdict> played) {
        return new StudyPanels.Shown<>(
                study, pictures.known(appearance(), study), played.flatMap(this::misleadingLuck), played.isPresent());
    }

    private void tryTyped() {
        Verdict verdict = chosen().orElseThrow();
        String typed = strip.text();
        Translator words = appearance().words();
        stopTrying();
        strip.field().setText(typed);
        trying = true;
        trial = Optional.of(typed)
                .filter(text -> !text.isEmpty())
                .map(text -> work(
                        () -> reviewer.tryInstead(verdict, state -> view.input().move(words, state, text))
                                .map(study -> illustrated(study, Optional.empty())),
                        result -> {}));
    }

    private void stopTrying() {
        trial.ifPresent(Job::cancel);
        trial = Optional.empty();
        trying = false;
        strip.field().setText("");
        panels.reset();
    }

    private Optional<StudyPanels.Shown<S>> tried() {
        return trial.flatMap(Job::value).flatMap(Result::value);
    }

    private Optional<StudyPanels.Shown<S>> shown() {
        return tried().or(() -> chosen().map(studies::get));
    }

    @Override
    protected void tick() {
        table.ifPresent(moves -> moves.cite(
                shown().map(shown -> shown.study().why().evidence().rows()).orElse(List.of())));
    }

    @Override
    protected Message title() {
        return Message.of("title", Message.of("review.title"), view.kit().title(round.variant()));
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
        return Message.of(
                pictures.secret(reviewer.replay().state()).isPresent() ? "review.help" : "review.help.points");
    }

    @Override
    protected Component body(TerminalSize room) {
        if (table.isEmpty()) {
            return ProgressGauge.of(this, review);
        }
        MoveTable<S> moves = table.get();
        Line secret = pictures.secret(reviewer.replay().state())
                .filter(known -> source != Source.REAL_BOARD)
                .map(known -> line(known, Ink.TEXT))
                .orElse(pictures.legend(appearance()));
        Frame frame = new Frame(say("review.moves"), moves.list())
                .corner(moves.columnNames(view.kit().id()))
                .caption(secret)
                .tight();
        boolean large = StudyPanels.isLarge(room);
        int rows =
                Math.min(moves.list().getItemCount() + Frame.ROWS, room.getRows() - BELOW_TABLE * (large ? 3 : 2) / 2);
        int side = large ? room.getColumns() * 2 / 5 : 0;
        Component foot = foot(room).orElseGet(() -> tall(0, Layouts.gap()));
        TerminalSize rest =
                room.withRelative(-side, -rows - foot.getPreferredSize().getRows());
        Panel main = column(tall(rows, frame), grow(details(rest, large)));
        return column(grow(large ? row(grow(main), wide(side, position())) : main), foot);
    }

    private Component details(TerminalSize room, boolean large) {
        if (chosen().isEmpty()) {
            return RoundVerdict.of(appearance(), review.value().orElseThrow(), room, large);
        }
        if (shown().isEmpty()) {
            return new Frame("", new TextBlock(line(Message.of("review.thinking"), Ink.DIM)).inTheMiddle());
        }
        MoveStudy<S> study = shown().get().study();
        Message title = reasonsTitle(study.choice());
        return large
                ? panels.stacked(room, shown().get(), title, frequency(study.choice()))
                : panels.sideBySide(room, shown().get(), title, frequency(study.choice()));
    }

    /** What was known before the chosen move, or else the board as the round left it. */
    private Frame position() {
        return shown().map(panels::known)
                .orElseGet(() -> new Frame("", chosen().isEmpty() ? routes.picture(view, round) : Layouts.gap()));
    }

    private Message reasonsTitle(Judgement choice) {
        if (choice.grade() == Grade.BEST) {
            return Message.of("review.why.best");
        }
        Message cost = ReviewWording.quantity(review.value().orElseThrow().measure(), choice.cost());
        String key = review.value().orElseThrow().measure() == Measure.CHANCE ? "review.why.chance" : "review.why";
        return Message.of(tried().isPresent() ? "review.why.tried" : key, cost);
    }

    private Line frequency(Judgement choice) {
        return drills.stream()
                .filter(drill -> choice.habit().equals(Optional.of(drill.habit()))
                        && drill.figures().rounds() > 1)
                .map(drill -> line(
                        Message.of(
                                "review.habit",
                                Message.of(
                                        "habit.rounds",
                                        drill.figures().rounds(),
                                        drill.figures().outOf())),
                        Ink.WARN))
                .findFirst()
                .orElse(Line.EMPTY);
    }

    /** The move being tried, or else the advice. */
    private Optional<Component> foot(TerminalSize room) {
        if (trying) {
            S state = reviewer.replay().stateBefore(chosen().orElseThrow().index());
            return Optional.of(strip.arrange(pictures.digits(appearance(), state), trialStatus()));
        }
        return chosen().flatMap(verdict -> verdict.choice().habit()).map(habit -> {
            Line advice = line(Message.of("review.advice", habit.advice()), Ink.ACCENT);
            return tall(
                    advice.wrap(room.getColumns() - 2).size(),
                    Widget.of(
                            pen -> pen.area(1, 0, pen.width() - 2, pen.height()).paragraph(0, advice)));
        });
    }

    private Line trialStatus() {
        if (trial.filter(Job::running).isPresent()) {
            return line(Message.of("thinking"), Ink.WARN);
        }
        return tried().map(StudyPanels.Shown::study)
                .map(study -> line(
                                view.kit()
                                        .narrator()
                                        .move(study.state(), study.choice().move()),
                                Ink.STRONG)
                        .plus(": ", Ink.TEXT)
                        .plus(line(
                                study.choice().grade().message(),
                                MoveTable.ink(study.choice().grade()))))
                .orElseGet(() -> line(Message.of(view.kit().id() + ".review.try"), Ink.DIM));
    }

    @Override
    protected Optional<Interactable> focus() {
        return trying ? Optional.of(strip.field()) : table.map(MoveTable::list);
    }

    @Override
    protected void bind(Bindings keys) {
        panels.bindScrolling(keys);
        if (trying) {
            strip.bind(keys);
            keys.on(Shortcut.ENTER, "", this::finishTyping);
            keys.on(Shortcut.BACK, "key.back", this::stopTrying);
        }
        table.ifPresent(moves -> moves.list().bind(keys, "key.choose"));
        chosen().ifPresent(verdict -> bindMove(keys, verdict));
    }

    private void bindMove(Bindings keys, Verdict verdict) {
        if (!trying) {
            keys.on(Shortcut.letter('a'), "key.try", () -> strip.set(""));
            keys.onValue(Shortcut.DIGIT, "", digit -> strip.set(Integer.toString(digit)));
        }
        if (source == Source.OWN && !trying) {
            keys.on(
                    Shortcut.ENTER,
                    "key.retry",
                    () -> routes.play(routes.session().retry(round, verdict.index())));
            verdict.choice()
                    .habit()
                    .ifPresent(habit -> keys.on(
                            Shortcut.letter('t'),
                            "key.train",
                            () -> navigator.open(new TrainScreen(
                                    routes,
                                    drill -> drill.habit().equals(habit)
                                            && drill.variant().equals(round.variant())))));
        }
        if (!StudyPanels.isLarge(navigator.size().withRelativeRows(-2))) {
            panels.bindTurning(keys);
        }
    }

    private void finishTyping() {
        trial.flatMap(Job::value).flatMap(Result::refusal).ifPresentOrElse(this::tell, strip::finish);
    }

    @Override
    protected void pasted(String text) {
        Result<String> move = chosen().map(verdict -> view.input()
                        .move(appearance().words(), reviewer.replay().stateBefore(verdict.index()), text))
                .orElseGet(() -> Result.reject("refuse.paste"));
        move.orTell(this::tell).ifPresent(read -> strip.set(read.matches("[0-9]+") ? read : text));
    }
}
