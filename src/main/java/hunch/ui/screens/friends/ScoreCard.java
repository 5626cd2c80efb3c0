package hunch.ui.screens.friends;

import com.googlecode.lanterna.TerminalSize;
import hunch.core.State;
import hunch.play.friends.Match;
import hunch.text.friends.MatchWording;
import hunch.ui.HunchWindow;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.util.List;

/** One card for all the players of a match: their turns in this round, where the game has turns, and their totals. */
final class ScoreCard<S extends State<S>> extends Widget {
    private static final int TOTAL = 6;
    private static final int LONGEST_LABEL = PlayerMarks.WIDTH + MatchWording.LONGEST_NAME + 3;

    private final HunchWindow window;
    private final Match<S> match;
    private final int atKeyboard;

    ScoreCard(HunchWindow window, Match<S> match, int atKeyboard) {
        this.window = window;
        this.match = match;
        this.atKeyboard = atKeyboard;
    }

    Frame framed() {
        return new Frame(window.say("match.card"), this).tight();
    }

    @Override
    protected TerminalSize naturalSize() {
        return new TerminalSize(1, match.plan().players() + 1);
    }

    @Override
    public void paint(Pen pen) {
        int players = match.plan().players();
        int turns = match.turns();
        int label = Math.min(LONGEST_LABEL, pen.width() - 3 - TOTAL - 4 * turns);
        int pitch = turns == 0 ? 0 : (pen.width() - 3 - TOTAL - label) / turns;
        int headed = pen.height() > players ? 1 : 0;
        int rowPitch = pen.height() > 2 * players ? 2 : 1;
        if (headed == 1) {
            for (int turn = 0; turn < turns; turn++) {
                pen.area(2 + label + turn * pitch, 0, pitch, 1).right(0, Integer.toString(turn + 1), Ink.DIM);
            }
            pen.right(0, window.say("match.total") + " ", Ink.DIM);
        }
        for (int player = 0; player < players; player++) {
            Pen line = pen.rows(headed + player * rowPitch, 1);
            paintPlayer(player == atKeyboard ? line.fill(Ink.SELECTED) : line, player, label, pitch);
        }
    }

    private void paintPlayer(Pen line, int player, int label, int pitch) {
        boolean playing = player == atKeyboard;
        line.text(0, 0, playing ? "▸" : "", Ink.ACCENT);
        line.text(
                2,
                0,
                PlayerMarks.named(window, player, match.plan().name(player), playing ? Ink.STRONG : Ink.TEXT, label));
        List<Integer> scores = match.turnScoresOf(player);
        for (int turn = 0; turn < match.turns(); turn++) {
            line.area(2 + label + turn * pitch, 0, pitch, 1)
                    .right(
                            0,
                            turn < scores.size() ? scores.get(turn).toString() : "·",
                            turn < scores.size() ? Ink.TEXT : Ink.DIM);
        }
        line.right(0, match.total(player) + " ", Ink.STRONG);
    }
}
