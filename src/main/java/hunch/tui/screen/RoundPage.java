package hunch.tui.screen;

import hunch.core.Best;
import hunch.core.GameKit;
import hunch.core.Message;
import hunch.core.Moves;
import hunch.core.Round;
import hunch.play.ActiveRound;
import hunch.play.RoundEnding;
import hunch.text.Numerals;
import hunch.text.RoundWording;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.window.Bindings;
import hunch.tui.window.Dialog;
import hunch.tui.window.Job;
import hunch.tui.window.Page;
import hunch.tui.window.Shortcut;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What every game's screen has in common: the timer, the hints, the end of the round and the keys around it. A game
 * draws its board above, and its entry in the strip at the bottom, where the result later stands.
 */
abstract class RoundPage<S> extends Page {
    static final int BOARD_ROWS = 16;
    static final int SIDE_WIDTH = 26;
    static final int BOARD_WIDTH = WIDTH - SIDE_WIDTH;

    private static final int MILLIS_PER_SECOND = 1000;

    final Lobby lobby;
    final GameKit<S> kit;
    private ActiveRound<S> play;
    private Optional<Best> best = Optional.empty();
    private Optional<Message> refusal = Optional.empty();
    private Optional<Job<List<Message>>> hintsComing = Optional.empty();
    private List<Message> hints = List.of();

    RoundPage(Lobby lobby, GameKit<S> kit, ActiveRound<S> play) {
        super(lobby.desk());
        this.lobby = lobby;
        this.kit = kit;
        this.play = play;
    }

    abstract void drawBoard(Canvas canvas);

    /** Draws the strip under the board while the round goes on, and returns a row in which a refusal can stand. */
    abstract Canvas drawEntry(Canvas strip);

    /** Binds the keys that make a move. */
    abstract void bindMoves(Bindings keys);

    /** Forgets a half-made move. */
    abstract void clearEntry();

    final ActiveRound<S> play() {
        return play;
    }

    final S state() {
        return play.state();
    }

    final String variant() {
        return play.round().variant();
    }

    @Override
    protected final Message title() {
        return RoundWording.title(kit, play.round());
    }

    @Override
    protected final Optional<Message> corner() {
        Optional<RoundEnding> shown =
                play.ending().filter(ending -> showsEnding() && !ending.round().hinted());
        return shown.flatMap(RoundEnding::best)
                .or(() -> best)
                .map(known -> Message.of("corner.best", kit.score(known.score())));
    }

    @Override
    protected final Optional<Message> help() {
        return Optional.of(Message.of(kit.id() + ".help", kit.narrator().rules(variant())));
    }

    @Override
    protected final void inSight(boolean inSight) {
        if (inSight) {
            best = lobby.session().records().bests().best(kit.id(), variant(), false);
            fetchHints();
            play.startClock();
        } else {
            play.stopClock();
        }
    }

    @Override
    protected void beforeInput() {
        refusal = Optional.empty();
    }

    @Override
    protected OptionalLong millisToNextFrame() {
        return play.over() || !showsTimer()
                ? OptionalLong.empty()
                : OptionalLong.of(MILLIS_PER_SECOND - play.millis() % MILLIS_PER_SECOND);
    }

    boolean showsTimer() {
        return true;
    }

    /** Whether the end of the round is in sight. */
    boolean showsEnding() {
        return play.over();
    }

    @Override
    protected final void draw(Canvas body) {
        drawBoard(body.rows(0, BOARD_ROWS));
        Canvas strip = body.from(0, BOARD_ROWS);
        if (showsEnding()) {
            drawEnding(strip, play.ending().orElseThrow());
            return;
        }
        Canvas status = drawEntry(strip);
        refusal.ifPresent(reason -> {
            status.fill(Ink.TEXT);
            status.paragraph(0, say(reason), Ink.BAD);
        });
    }

    private void drawEnding(Canvas strip, RoundEnding ending) {
        Ink ink = ending.round().won() ? Ink.GOOD : Ink.WARN;
        Canvas inside = ending.newBest()
                ? strip.panel("★ " + say("end.title.best") + " ★", Ink.ACCENT, Ink.BRAND)
                : strip.panel(say("end.title"), ink, ink);
        inside.text(0, 0, say(kit.narrator().result(state())), ink);
        inside.text(
                0, 1, desk.words().say(RoundWording.standing(kit, ending)), ending.newBest() ? Ink.ACCENT : Ink.TEXT);
        inside.text(0, 2, PlayAgain.offer(desk, this));
        strip.caption(say(ending.round().isRetry() ? "end.code.retry" : "end.code", ending.code()), Ink.DIM);
    }

    final void drawTimer(Canvas area) {
        area.panel(say("panel.time")).text(0, 0, Numerals.clock(play.millis()), Ink.STRONG);
    }

    /** The hints so far, then what the hint key would bring. After the round, the way to the review. */
    final void drawHints(Canvas area, Message offer) {
        if (play.over()) {
            area.panel(say("panel.coach")).paragraph(0, say("panel.coach.text"), Ink.TEXT);
            area.onClick(() -> lobby.review(play.round()));
            return;
        }
        hintsComing.flatMap(Job::value).ifPresent(ready -> {
            hints = ready;
            hintsComing = Optional.empty();
        });
        Canvas inside = area.panel(say("panel.hints"));
        int row = 0;
        for (Message hint : hints) {
            row = inside.paragraph(row, say(hint), Ink.TEXT);
        }
        if (hintsComing.isPresent()) {
            area.caption(say("thinking"), Ink.WARN);
        } else if (play.hasHint()) {
            inside.paragraph(row, say(offer), Ink.DIM);
        }
        area.onClick(this::askHint);
    }

    /** Makes a move, or shows why it was refused. Returns whether it was made. */
    final boolean move(String move) {
        refusal = play.move(move);
        fetchHints();

        return refusal.isEmpty();
    }

    /** Whether the hints in the panel are those of the position in sight. */
    final boolean hintsAreIn() {
        return hintsComing.map(job -> job.value().isPresent()).orElse(true);
    }

    final void refuse(Message reason) {
        refusal = Optional.of(reason);
    }

    private void askHint() {
        move(Moves.HINT);
    }

    /** The answer to an earlier request is for a position that is gone, so it is dropped. */
    private void fetchHints() {
        hintsComing.ifPresent(Job::cancel);
        S asked = state();
        boolean wanted = play.round().hinted() && !play.over();
        hintsComing = wanted ? Optional.of(work(() -> kit.coach().hints(asked))) : Optional.empty();
    }

    final void startRound(String variant) {
        play.giveUp();
        play = lobby.session().open(kit, lobby.session().fresh(kit.id(), variant));
        hints = List.of();
        clearEntry();
        inSight(true);
    }

    private void askForNewRound() {
        Runnable start = () -> startRound(variant());
        if (play.underWay()) {
            desk.open(Dialog.question(
                    desk,
                    Message.of("give-up.title"),
                    List.of(Message.of(play.round().kind() == Round.Kind.DAILY ? "give-up.daily" : "give-up.text")),
                    "key.give-up",
                    start));
        } else {
            start.run();
        }
    }

    /** Binds the keys that go on from a finished round. */
    void bindAgain(Bindings keys) {
        keys.on(Shortcut.CONFIRM, "key.new", () -> startRound(variant()));
        keys.on(Shortcut.NEW, "", this::askForNewRound);
    }

    @Override
    protected final void bind(Bindings keys) {
        if (play.over()) {
            bindAgain(keys);
            keys.on(Shortcut.REVIEW, "key.review", () -> lobby.review(play.round()));
            keys.on(Shortcut.SHARE, "key.share", () -> lobby.share(play.round()));
        } else {
            bindMoves(keys);
            keys.on(Shortcut.HINT, play.hasHint() ? "key.hint" : "", this::askHint);
            keys.on(Shortcut.NEW, "key.new", this::askForNewRound);
        }
        keys.on(Shortcut.BACK, "key.menu", desk::back);
    }

    /** Gives the reason when a letter that is no shortcut is typed where only digits are. */
    @Override
    protected void unbound(char letter) {
        if (!play.over() && Character.isLetter(letter)) {
            refuse(Message.of("refuse.letter", String.valueOf(letter)));
        }
    }
}
