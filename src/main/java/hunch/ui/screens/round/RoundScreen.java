package hunch.ui.screens.round;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.base.Lists;
import hunch.base.Message;
import hunch.core.Game;
import hunch.core.Goal;
import hunch.core.Round;
import hunch.core.Setting;
import hunch.core.State;
import hunch.play.round.ActiveRound;
import hunch.play.round.RoundEnding;
import hunch.play.round.Rounds;
import hunch.review.Square;
import hunch.text.Numerals;
import hunch.text.round.RoundWording;
import hunch.ui.Animation;
import hunch.ui.Dialog;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.GameView;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.Routes;
import hunch.ui.screens.ShownRound;
import hunch.ui.style.Ink;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The screen of one round of any game: the timer, the hints and the result, around the game's {@link PlayArea}. A
 * subclass decides how the player leaves the round and what follows it.
 */
public abstract class RoundScreen<S extends State<S>> extends Screen implements ShownRound<S> {
    private static final int MILLIS_PER_SECOND = 1000;
    private static final int FINALE_MILLIS = 1600;

    protected final Routes routes;
    protected final GameView<S> view;

    private ActiveRound<S> active;
    private HintPanel<S> hints;
    private @Nullable PlayArea<S> area;
    private Optional<Interactable> resultButton = Optional.empty();
    private Animation finale = Animation.NONE;

    protected RoundScreen(Routes routes, GameView<S> view, ActiveRound<S> active) {
        super(routes.navigator());
        this.routes = routes;
        this.view = view;
        this.active = active;
        this.hints = new HintPanel<>(this, view);
    }

    /** Lists the keys that give up or leave, while the round goes on. */
    protected abstract void bindLeaving(Bindings keys);

    /** Lists the keys that go on from the result. */
    protected abstract void bindEnding(Bindings keys);

    /** Builds the result panel, which replaces the hints when the round ends. */
    protected abstract ResultPanel result(RoundEnding ending);

    /** Called once when a move has ended the round. */
    protected void ended(RoundEnding ending) {}

    /** Returns whether the finished round deserves confetti. */
    protected boolean celebrates() {
        return round().won() && game().goal() != Goal.MOST;
    }

    @Override
    public List<Square> squares() {
        return List.of();
    }

    @Override
    public final Routes routes() {
        return routes;
    }

    @Override
    public final Game<S> game() {
        return view.game();
    }

    @Override
    public final Round round() {
        return active.round();
    }

    @Override
    public final boolean over() {
        return active.over();
    }

    @Override
    public final boolean underWay() {
        return active.underWay();
    }

    protected final ActiveRound<S> active() {
        return active;
    }

    @Override
    public final S state() {
        return active.state();
    }

    @Override
    public final String clock() {
        return showsTimer() || active.over() ? Numerals.clock(active.millis()) : "";
    }

    private boolean showsTimer() {
        return appearance().choice(Setting.TIMER).equals("on")
                && active.round().variant().hasChoices();
    }

    @Override
    public final boolean showsHint() {
        return !over() && !hints.current().isEmpty();
    }

    @Override
    public final Set<Integer> litRows() {
        return showsHint() ? Lists.last(hints.current()).litRows() : Set.of();
    }

    @Override
    public final Animation finale() {
        return finale;
    }

    /** Plays the move that is entered. Enter and a click both lead here. */
    private void submit() {
        if (area().playsOnAtOnce() && over()) {
            startNextRound();
        }
        if (takesMoves()) {
            area().move().orTell(this::tell).ifPresent(this::playOrAskFirst);
        }
    }

    private void playOrAskFirst(String move) {
        Runnable play = () -> play(move).ifPresent(after -> area().played());
        area().confirmation(move)
                .ifPresentOrElse(
                        asked -> navigator.open(Dialog.confirm(
                                navigator,
                                asked.title(),
                                asked.question(),
                                asked.stay(),
                                new Dialog.Choice(asked.goOn(), play))),
                        play);
    }

    /** Plays a move and returns the new state, or shows why it was refused. */
    protected final Optional<S> play(String move) {
        boolean wasOver = over();
        Optional<S> after = active.move(move).orTell(this::tell);
        hints.fetch();
        if (over() && !wasOver) {
            finale = animate(FINALE_MILLIS);
            ended(active.ending().orElseThrow());
        }
        return after;
    }

    protected final void askToGiveUp(Message consequence, Runnable giveUp) {
        navigator.open(Dialog.confirm(
                navigator,
                Message.of("give-up.title"),
                consequence,
                Message.of("give-up.stay"),
                new Dialog.Choice(Message.of("give-up.go"), giveUp)));
    }

    @Override
    public final void startNextRound() {
        Rounds rounds = routes.session().rounds();
        active = rounds.open(game(), rounds.again(round()));
        hints = new HintPanel<>(this, view);
        finale = Animation.NONE;
        inSight(true);
    }

    /** Returns whether the result is shown: the round is over and its last move is no longer being animated. */
    protected final boolean showsResult() {
        return active.over() && !area().revealing();
    }

    /**
     * Returns the game's area. It is created on first use, because it may call this screen, which must be fully
     * constructed by then.
     */
    final PlayArea<S> area() {
        if (area == null) {
            area = view.area(this, this);
            area.editor().onMouseSubmit(this::submit);
        }
        return area;
    }

    @Override
    protected final TerminalSize neededSize(TerminalSize terminal) {
        return terminal;
    }

    @Override
    protected Message title() {
        return RoundWording.title(view.game(), active.round());
    }

    @Override
    protected Message help() {
        return Message.of(view.game().id() + ".help", active.round().variant().rules());
    }

    @Override
    protected final Component body(TerminalSize room) {
        return area().arrange(room, aside());
    }

    /** Returns the panel beside the board: the hints during the round, and the result after it. */
    protected Optional<Component> aside() {
        if (showsResult()) {
            ResultPanel panel = result(active.ending().orElseThrow());
            area().offer().ifPresent(offer -> panel.add(offer, Ink.INFO));
            resultButton = Optional.of(panel.button());
            return Optional.of(panel.framed(
                    celebrates() ? finale : Animation.NONE, view.game().goal() == Goal.MOST));
        }
        return offersHints() ? Optional.of(hints.framed()) : Optional.empty();
    }

    /** Returns whether the player can still enter moves. If not, the keys of {@link #bindEnding} apply. */
    protected boolean takesMoves() {
        return !active.over();
    }

    @Override
    protected final Optional<Interactable> focus() {
        return showsResult()
                        && resultButton
                                .filter(button -> button.getBasePane() != null)
                                .isPresent()
                ? resultButton
                : Optional.of(area().editor().focus());
    }

    @Override
    protected final void bind(Bindings keys) {
        if (takesMoves() || area().playsOnAtOnce()) {
            area().bind(keys);
            keys.on(area().submitKey().shortcut(), area().submitKey().label(), this::submit)
                    .once();
            area().bindMore(keys);
        }
        if (!takesMoves()) {
            if (area().playsOnAtOnce()) {
                // Enter plays on too, so the key bar must not offer it for a new round.
                keys.on(Shortcut.CONFIRM, "", this::submit).once();
            }
            area().bindEnding(keys);
            bindEnding(keys);
            return;
        }
        if (offersHints()) {
            hints.bind(keys);
        }
        bindLeaving(keys);
    }

    @Override
    protected final void pasted(String text) {
        if (takesMoves()) {
            area().editor().paste(text);
        } else {
            tell(Message.of("round.over"));
        }
    }

    @Override
    protected final Message refusalOfKey(String typed) {
        return takesMoves() ? area().editor().refusalOfKey(typed) : super.refusalOfKey(typed);
    }

    @Override
    protected void inSight(boolean inSight) {
        if (inSight) {
            hints.fetch();
            active.startClock();
        } else {
            tick();
            active.stopClock();
        }
    }

    /** Passes the area's notes to the round before every frame, since a signal may end the process at any moment. */
    @Override
    protected final void tick() {
        active.note(area().notes());
    }

    @Override
    protected final OptionalLong millisToNextTick() {
        return active.over() || !showsTimer()
                ? OptionalLong.empty()
                : OptionalLong.of(MILLIS_PER_SECOND - active.millis() % MILLIS_PER_SECOND);
    }
}
