package hunch.games.mastermind.proof;

import hunch.base.Message;
import java.util.List;

/** The deduction patterns that limit how often a colour appears, because other colours fill the rest of the code. */
record RoomPatterns(Grid grid, List<Row> rows, Findings findings) {
    void find() {
        List<Fact> sure = grid.sure(grid.amounts());
        for (int colour = 0; colour < grid.board().colours(); colour++) {
            List<Fact> others = Claims.notAbout(colour, sure);
            Fact limit = Fact.atMost(colour, grid.board().pegs() - others.size());
            findings.add(
                    Findings.COUNTED,
                    List.of(),
                    others,
                    List.of(limit),
                    () -> Message.of(
                            "proof.grid.room",
                            Names.amounts(others),
                            grid.board().pegs()));
            for (Row row : rows) {
                beside(row, colour, Claims.without(others, row.amounts()));
            }
        }
    }

    /**
     * Finds an upper limit on {@code colour} from {@code row}. The code can have more of it than the row only in pegs
     * that earned no key peg, and the other colours in {@code lacking} already take some of those pegs.
     */
    private void beside(Row row, int colour, List<Fact> lacking) {
        int missed = grid.board().pegs() - row.total();
        Fact limit = Fact.atMost(colour, Claims.about(colour, row.amounts()).size() + missed - lacking.size());
        findings.add(
                Findings.SUBTLE,
                List.of(row),
                lacking,
                List.of(limit),
                () -> lacking.isEmpty()
                        ? Message.of("proof.row.room", row.number(), Count.COLOURS.keys(row), missed)
                        : Message.of(
                                "proof.row.room-beside",
                                row.number(),
                                Count.COLOURS.keys(row),
                                Names.amounts(lacking),
                                missed));
    }
}
