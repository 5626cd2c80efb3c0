package hunch.games.mastermind.proof;

import hunch.base.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Collects the inferences that the deduction patterns find on one grid, leaving out facts that are already known. */
final class Findings {
    // The levels of effort: how hard a sentence of a proof is to follow.
    static final int OBVIOUS = 1;
    static final int PLAIN = 2;
    static final int COUNTED = 3;
    static final int SUBTLE = 4;

    private static final List<Technique> BY_ROWS = List.of(Technique.GRID, Technique.ONE_ROW, Technique.TWO_ROWS);

    private final Grid grid;
    private final List<Inference> found = new ArrayList<>();

    Findings(Grid grid) {
        this.grid = grid;
    }

    /**
     * Returns the inferences that one pattern can add to {@code grid}, simplest first. {@link RoomPatterns} and
     * {@link PairPatterns} are tried only if the other patterns find nothing.
     */
    static List<Inference> on(Grid grid, List<Row> rows) {
        Findings findings = new Findings(grid);
        new GridPatterns(grid, findings).find();
        for (Row row : rows) {
            new RowPatterns(grid, row, findings).find();
            new WhitePatterns(grid, row, findings).find();
        }
        if (findings.found.isEmpty()) {
            new RoomPatterns(grid, rows, findings).find();
            Row.combinations(rows, 2).forEach(pair -> new PairPatterns(grid, pair, findings).find());
        }
        return findings.simplestFirst();
    }

    void add(int effort, List<Row> rows, List<Fact> premises, List<Fact> facts, Supplier<Message> clause) {
        add(effort, rows, premises, facts, new Reason.Pattern(clause, List.of()));
    }

    /** Records an inference of the {@code facts} that the grid does not hold yet, if there are any. */
    void add(int effort, List<Row> rows, List<Fact> premises, List<Fact> facts, Reason reason) {
        List<Fact> news = Claims.where(facts, fact -> !grid.holds(fact));
        if (!news.isEmpty()) {
            addAsGiven(effort, rows, premises, Fact.strongest(news), reason);
        }
    }

    void addClash(int effort, List<Row> rows, List<Fact> premises, Supplier<Message> clause) {
        addAsGiven(effort, rows, premises, List.of(), new Reason.Pattern(clause, List.of()));
    }

    /**
     * Records an inference of {@code facts} even if the grid already implies them, for a count that a reader would
     * miss.
     */
    void addAsGiven(int effort, List<Row> rows, List<Fact> premises, List<Fact> facts, Reason reason) {
        List<Fact> marks = new ArrayList<>();
        Fact.strongest(premises).forEach(premise -> marks.addAll(grid.marksFor(premise)));
        found.add(new Inference(BY_ROWS.get(rows.size()), effort, rows, Fact.strongest(marks), facts, reason));
    }

    List<Inference> simplestFirst() {
        found.sort(Inference.SIMPLEST_FIRST);
        return found;
    }
}
