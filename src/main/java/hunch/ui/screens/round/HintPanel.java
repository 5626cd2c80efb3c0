package hunch.ui.screens.round;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.Result;
import hunch.coach.Hint;
import hunch.coach.Hints;
import hunch.core.Moves;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.State;
import hunch.ui.Job;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.GameView;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.ScrollingText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The panel that lists a round's hints, the newest last, and offers the next. Hints are computed in the background. */
final class HintPanel<S extends State<S>> {
    private static final int LONGEST_IN_BOLD = 120;

    /** The hints for the position after the first {@code moves} moves. */
    private record Batch(int moves, Message when, List<Hint> hints) {}

    private final RoundScreen<S> screen;
    private final GameView<S> view;
    private final ScrollingText text = new ScrollingText();
    private List<Batch> batches = List.of();
    private Optional<Job<List<Batch>>> job = Optional.empty();
    private int fetchedAt;

    HintPanel(RoundScreen<S> screen, GameView<S> view) {
        this.screen = screen;
        this.view = view;
        text.onClick(this::askFirst);
    }

    List<Hint> current() {
        int moves = screen.round().moves().size();
        return batches.isEmpty() || Lists.last(batches).moves() != moves
                ? List.of()
                : Lists.last(batches).hints();
    }

    /** Brings the hints up to date with the round. */
    void fetch() {
        Round round = screen.round();
        if (round.moves().size() == fetchedAt) {
            return;
        }
        fetchedAt = round.moves().size();
        job.ifPresent(Job::cancel);
        if (round.hinted() && !screen.active().over()) {
            List<Batch> known = batches;
            Hints<S> source = screen.area().hints();
            job = Optional.of(screen.work(() -> gather(source, round, known), ready -> {
                batches = ready;
                text.toParagraph(newest(lines()));
            }));
        }
    }

    /** Returns the index of the latest hint in {@code lines}, or of its heading if it is for an earlier position. */
    private int newest(List<Line> lines) {
        int heading = batches.stream()
                .map(this::heading)
                .mapToInt(lines::lastIndexOf)
                .max()
                .orElse(-1);
        return Math.max(0, current().isEmpty() ? heading : lines.size() - 1);
    }

    private Line heading(Batch batch) {
        return screen.line(Message.of("hint.earlier", batch.when()), Ink.INFO);
    }

    /**
     * Returns a batch for the last hint request of each run and one for the present, reusing the {@code known} ones.
     */
    private List<Batch> gather(Hints<S> source, Round round, List<Batch> known) {
        Replay<S> replay = view.game().replay(round);
        List<String> moves = round.moves();
        List<Batch> gathered = new ArrayList<>();
        // Hints from before a retry are left out.
        int retried = IntStream.range(0, moves.size())
                        .filter(index -> Moves.redrawSeed(moves.get(index)).isPresent())
                        .max()
                        .orElse(-1)
                + 1;
        for (int count = Math.max(1, retried); count <= moves.size(); count++) {
            if (count == moves.size() || (isHint(moves, count - 1) && !isHint(moves, count))) {
                int made = count;
                gathered.add(known.stream()
                        .filter(batch -> batch.moves() == made)
                        .findFirst()
                        .orElseGet(() -> new Batch(
                                made, replay.stateBefore(made).progress(), source.given(replay.stateBefore(made)))));
            }
        }
        return gathered;
    }

    private static boolean isHint(List<String> moves, int index) {
        return moves.get(index).equals(Moves.HINT);
    }

    /** Asks for a hint. The first hint of a round needs a second key press, because a hint cannot be undone. */
    private void askFirst() {
        if (screen.round().hinted() || !screen.active().hasHint()) {
            ask();
        } else {
            screen.onSecondPress(Message.of("hint.confirm"), this::ask);
        }
    }

    private void ask() {
        offer().orTell(screen::tell).ifPresent(offered -> screen.play(Moves.HINT));
    }

    private Result<Message> offer() {
        return screen.area().hints().offer(screen.state());
    }

    void bind(Bindings keys) {
        keys.on(Shortcut.HINT, "key.hint", this::askFirst).helpOnly();
        keys.on(Shortcut.HINT_AT_ONCE, "key.hint.now", this::ask).helpOnly();
        keys.onValue(Shortcut.PAGING, "key.scroll-hints", text::page).helpOnly();
    }

    Frame framed() {
        boolean thinking = job.filter(Job::running).isPresent();
        List<Line> lines = lines();
        Optional<Message> offer =
                offer().value().filter(unused -> screen.active().hasHint());
        if (!thinking && offer.isPresent()) {
            lines.addAll(lines.isEmpty() ? List.of() : List.of(Line.EMPTY));
            lines.add(Line.of("h ", Ink.ACCENT).plus(screen.line(offer.get(), Ink.DIM)));
        }
        return new Frame(screen.say("panel.hints"), text.show(lines))
                .corner(
                        thinking
                                ? Line.of(screen.say("thinking"), Ink.WARN)
                                : Line.of(offer.isPresent() ? "h" : "", Ink.ACCENT))
                .caption(() -> Line.of(text.overflows() ? "PgUp PgDn" : "", Ink.ACCENT));
    }

    /** Returns the panel's lines. A hint that holds for several positions appears once, under the latest of them. */
    private List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        Set<Hint> shown = new HashSet<>();
        for (int index = batches.size() - 1; index >= 0; index--) {
            Batch batch = batches.get(index);
            boolean present = index == batches.size() - 1;
            List<Line> part = new ArrayList<>();
            for (Hint hint : batch.hints()) {
                if (shown.add(hint)) {
                    boolean standsOut = hint.equals(Lists.last(batch.hints()))
                            && screen.say(hint.text()).length() <= LONGEST_IN_BOLD;
                    Ink ink = standsOut ? Ink.STRONG : Ink.TEXT;
                    part.add(screen.line(hint.text(), present ? ink : Ink.DIM));
                }
            }
            if (!part.isEmpty() && !present) {
                part.add(0, heading(batch));
                part.addAll(lines.isEmpty() ? List.of() : List.of(Line.EMPTY));
            }
            lines.addAll(0, part);
        }
        return lines;
    }
}
