package hunch.ui.screens;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.core.Advice;
import hunch.core.Goal;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Setting;
import hunch.core.State;
import hunch.play.ActiveRound;
import hunch.play.RoundEnding;
import hunch.text.Numerals;
import hunch.text.RoundWording;
import hunch.ui.Animation;
import hunch.ui.Dialog;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One round of any game: its timer, its hints and its result, around the game's own {@link PlayArea}. A subclass says
 * what the round is part of, and so how it is left and what follows it.
 */
public abstract class RoundScreen<S extends State<S>> extends Screen {
    private static final int MILLIS_PER_SECOND = 1000;
    private static final int FINALE_MILLIS = 1600;

    protected final Routes routes;
    protected final GameView<S> view;

    private ActiveRound<S> round;
    private HintPanel<S> hints;
    private @Nullable PlayArea<S> area;
    private Optional<Interactable> resultButton = Optional.empty();
    private Animation finale = Animation.NONE;

    protected RoundScreen(Routes routes, GameView<S> view, ActiveRound<S> round) {
        super(routes.navigator());
        this.routes = routes;
        this.view = view;
        this.round = round;
        this.hints = new HintPanel<>(this, view);
    }

    /** False where the round is part of something that keeps the score itself, such as a match. */
    public abstract boolean offersHints();

    /** Lists the keys that give up or leave, while the round goes on. */
    protected abstract void bindLeaving(Bindings keys);

    /** Lists the keys that go on from the result. */
    protected abstract void bindEnding(Bindings keys);

    /** What stands where the hints stood, once the round is over. */
    protected abstract ResultPanel result(RoundEnding ending);

    /** Called once when a move has ended the round. */
    protected void ended(RoundEnding ending) {}

    public final Routes routes() {
        return routes;
    }

    public final ActiveRound<S> round() {
        return round;
    }

    public final S state() {
        return round.state();
    }

    /** The timer, for the corner of the board's frame; nothing while the player has it hidden. */
    public final String clock() {
        return showsTimer() || round.over() ? Numerals.clock(round.millis()) : "";
    }

    private boolean showsTimer() {
        return appearance().choice(Setting.TIMER).equals("on")
                && round.round().variant().hasChoices();
    }

    /** The hints that apply to the position in sight, for a board that marks what they name. */
    public final List<Advice> hints() {
        return round.over() ? List.of() : hints.current();
    }

    /** The rows that the newest hint reads, from 0. */
    public final Set<Integer> litRows() {
        return hints().isEmpty() ? Set.of() : Lists.last(hints()).litRows();
    }

    /** Runs from the round's last move on, for uncovering the secret. */
    public final Animation finale() {
        return finale;
    }

    /** Makes a move, or shows why it was refused. Returns whether it was made. */
    public final boolean move(String move) {
        boolean wasOver = round.over();
        Optional<Message> refusal = round.move(move);
        refusal.ifPresent(this::tell);
        hints.fetch();
        if (round.over() && !wasOver) {
            finale = animate(FINALE_MILLIS);
            ended(round.ending().orElseThrow());
        }
        return refusal.isEmpty();
    }

    protected final void askToGiveUp(Message consequence, Runnable giveUp) {
        navigator.open(Dialog.confirm(
                navigator,
                Message.of("give-up.title"),
                consequence,
                Message.of("give-up.stay"),
                new Dialog.Choice(Message.of("give-up.go"), giveUp)));
    }

    /** Goes on with another round of the game, and keeps the area as it is. */
    public final void switchTo(ActiveRound<S> next) {
        round.stopClock();
        round = next;
        hints = new HintPanel<>(this, view);
        finale = Animation.NONE;
        inSight(true);
    }

    /** Whether the end of the round is in sight. */
    protected final boolean showsResult() {
        return round.over() && !area().revealing();
    }

    /** Made on first use, since it may ask a screen that is still being constructed. */
    final PlayArea<S> area() {
        if (area == null) {
            area = view.area(this);
        }
        return area;
    }

    @Override
    protected Message title() {
        return RoundWording.title(view.game(), round.round());
    }

    @Override
    protected Message help() {
        return Message.of(view.game().id() + ".help", round.round().variant().rules());
    }

    @Override
    protected final Component body(TerminalSize room) {
        return area().arrange(room, aside());
    }

    /** What stands beside the board: the hints, and at the end the result. */
    protected Optional<Component> aside() {
        if (showsResult()) {
            ResultPanel panel = result(round.ending().orElseThrow());
            resultButton = Optional.of(panel.button());
            return Optional.of(panel.framed(finale, view.game().goal() != Goal.QUICKEST));
        }
        return offersHints() ? Optional.of(hints.framed()) : Optional.empty();
    }

    /** False once the keys are for going on instead. */
    protected boolean takesMoves() {
        return !round.over();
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
        if (!takesMoves()) {
            area().bindEnding(keys);
            bindEnding(keys);
            return;
        }
        area().bind(keys);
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
    protected final Message stray(String typed) {
        return takesMoves() ? area().editor().stray(typed) : super.stray(typed);
    }

    @Override
    protected void inSight(boolean inSight) {
        if (inSight) {
            hints.fetch();
            round.startClock();
        } else {
            tick();
            round.stopClock();
        }
    }

    /** Hands the notes over after every key, since a signal may end the process at any moment. */
    @Override
    protected final void tick() {
        round.note(area().notes());
    }

    @Override
    protected final OptionalLong millisToNextTick() {
        return round.over() || !showsTimer()
                ? OptionalLong.empty()
                : OptionalLong.of(MILLIS_PER_SECOND - round.millis() % MILLIS_PER_SECOND);
    }
}
