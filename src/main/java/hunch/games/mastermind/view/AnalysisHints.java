package hunch.games.mastermind.view;

import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.coach.Hint;
import hunch.coach.Hints;
import hunch.core.Replay;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.coach.Knowledge;
import hunch.games.mastermind.coach.RealGame;
import hunch.games.mastermind.view.board.KnownGrid;
import hunch.ui.HunchWindow;
import hunch.ui.Job;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.ScrollingText;
import hunch.ui.widgets.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * The panels of known facts and hints beside the analysis board. They are computed in the background after each change
 * to the rows.
 */
final class AnalysisHints {
    /** The result of checking the rows: either their fault, or the facts they make certain and a round to review. */
    private record Findings(
            Optional<RealGame.Fault> fault, Optional<Knowledge> known, Optional<Replay<MastermindState>> round) {
        static Findings of(RealGame rows) {
            Optional<Replay<MastermindState>> round = rows.replay().value();
            return round.isEmpty()
                    ? new Findings(rows.fault(), Optional.empty(), round)
                    : new Findings(Optional.empty(), Optional.of(Knowledge.of(rows.board(), rows.clues())), round);
        }
    }

    private final HunchWindow window;
    private final Hints<MastermindState> coach;
    private final RealGame rows;
    private final Job<Findings> findings;
    private final ScrollingText text = new ScrollingText();
    private Optional<Job<List<Hint>>> hints = Optional.empty();
    private int hintsAsked;

    AnalysisHints(HunchWindow window, Hints<MastermindState> coach, RealGame rows) {
        this.window = window;
        this.coach = coach;
        this.rows = rows;
        this.findings = window.work(() -> Findings.of(rows), ready -> {});
    }

    void cancel() {
        findings.cancel();
        hints.ifPresent(Job::cancel);
    }

    /** Returns the rows as a round, or empty if they have a fault or are still being checked. */
    Optional<Replay<MastermindState>> round() {
        return findings.value().flatMap(Findings::round);
    }

    Optional<RealGame.Fault> fault() {
        return findings.value().flatMap(Findings::fault);
    }

    /** Returns the rows to highlight, counted from 0: the faulty row, or else the rows that the shown hints cite. */
    Set<Integer> litRows() {
        return fault().map(fault -> Set.of(fault.row()))
                .orElseGet(() -> given().stream()
                        .flatMap(hint -> hint.litRows().stream())
                        .collect(Collectors.toSet()));
    }

    void bind(Bindings keys) {
        if (round().isPresent() && !rows.over()) {
            keys.on(Shortcut.HINT, "key.hint", this::hint);
            keys.on(Shortcut.HINT_AT_ONCE, "", this::hint);
            keys.on(Shortcut.letter('p'), "key.proof", () -> ask(this::proof)).helpOnly();
        }
        keys.onValue(Shortcut.PAGING, "key.scroll-hints", text::page).helpOnly();
    }

    private void hint() {
        int asked = RealGame.hintAfter(hintsAsked);
        hintsAsked = asked;
        ask(() -> coach.given(rows.state(asked)).subList(1, asked));
    }

    private List<Hint> proof() {
        return rows.explanation().stream().map(Hint::of).toList();
    }

    private void ask(Supplier<List<Hint>> question) {
        hints.ifPresent(Job::cancel);
        hints = Optional.of(window.work(question, ready -> text.toTop()));
    }

    private List<Hint> given() {
        return hints.flatMap(Job::value).orElse(List.of());
    }

    /** Builds the panels for the column beside the board, which is {@code room} rows high. */
    List<Component> panels(int room) {
        Optional<Knowledge> known = findings.value().flatMap(Findings::known);
        boolean thinking = findings.running() || hints.filter(Job::running).isPresent();
        Frame hintPanel = new Frame(window.say("panel.hints"), text.show(lines()))
                .corner(Line.of(thinking ? window.say("thinking") : "", Ink.WARN));
        List<Component> panels = new ArrayList<>();
        known.ifPresent(certain -> {
            int height = rows.board().pegs() + Frame.ROWS + 1;
            panels.add(tall(
                    Math.min(height, room - 5),
                    new Frame(
                            window.say("analysis.known"),
                            Widget.of(new KnownGrid(window.appearance(), certain)::paint))));
        });
        panels.add(grow(hintPanel));
        return panels;
    }

    private List<Line> lines() {
        if (fault().isPresent()) {
            return List.of(
                    window.line(fault().get().reason(), Ink.BAD),
                    Line.EMPTY,
                    window.line(Message.of("analysis.how.correct"), Ink.DIM));
        }
        return given().isEmpty()
                ? List.of(window.line(Message.of(rows.over() ? "analysis.how.over" : "analysis.how"), Ink.DIM))
                : given().stream()
                        .map(hint -> window.line(hint.text(), Ink.TEXT))
                        .toList();
    }
}
