package hunch.games.mastermind.view.board;

import hunch.games.mastermind.Board;
import hunch.games.mastermind.coach.Knowledge;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;

/** A grid of the colours that each peg can still be, with the possible codes listed under it when they are few. */
public record KnownGrid(Appearance appearance, Knowledge known) {
    public void paint(Pen pen) {
        Board board = known.board();
        int pitch = pen.height() >= 2 * board.pegs() + 8 ? 2 : 1;
        int colours = board.colours() * Pegs.WIDTH;
        for (int peg = 0; peg < board.pegs(); peg++) {
            String name = appearance.words().say("review.peg", peg + 1) + " ";
            Line line = Line.of(name.length() + colours <= pen.width() ? name : peg + 1 + " ", Ink.DIM);
            for (int colour = 0; colour < board.colours(); colour++) {
                line = line.plus(
                        known.mayBe(peg, colour) ? Pegs.peg(colour, pen.palette()) : Line.of(" × ", Ink.FAINT));
            }
            pen.text(0, peg * pitch, line);
        }
        int below = board.pegs() * pitch;
        paintCodes(pen.from(0, below + (pitch == 1 && pen.height() > below + 5 ? 1 : 0)));
    }

    private void paintCodes(Pen pen) {
        pen.text(0, 0, appearance.words().say("review.codes", known.size()), Ink.TEXT);
        int code = known.board().pegs() * Pegs.WIDTH;
        int across = Math.max(1, (pen.width() + 2) / (code + 2));
        int width = Math.min(code + 4, (pen.width() + 2) / across);
        int spaced = 2 * ((known.codes().size() + across - 1) / across) < pen.height() ? 2 : 1;
        if (known.codes().size() <= across * (pen.height() - 1)) {
            for (int i = 0; i < known.codes().size(); i++) {
                pen.text(
                        i % across * width,
                        (1 + i / across) * spaced,
                        Pegs.code(known.codes().get(i), pen.palette()));
            }
        }
    }
}
