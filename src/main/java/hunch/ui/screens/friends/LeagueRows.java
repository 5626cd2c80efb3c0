package hunch.ui.screens.friends;

import hunch.base.Message;
import hunch.play.friends.Member;
import hunch.ui.HunchWindow;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;
import java.util.List;
import java.util.function.BiConsumer;

/** The rows of the league's two tables: one for each member, scrolled so that the chosen member is in sight. */
final class LeagueRows {
    static final int INDENT = 2;

    private LeagueRows() {}

    /** Paints as many of {@code members} as fit under a row of headings, with blank rows between if there is room. */
    static void paint(
            HunchWindow window, Pen pen, List<Member> members, Member chosen, BiConsumer<Pen, Member> painter) {
        int pitch = pen.height() > 2 * members.size() ? 2 : 1;
        int fitting = Math.min(members.size(), (pen.height() - 1) / pitch);
        int first = Math.max(0, Math.min(members.indexOf(chosen) - fitting / 2, members.size() - fitting));
        for (int row = 0; row < fitting; row++) {
            painter.accept(pen.rows((row + 1) * pitch, 1), members.get(first + row));
        }
        if (fitting < members.size()) {
            pen.text(INDENT, 0, window.say("of", members.indexOf(chosen) + 1, members.size()), Ink.DIM);
        }
    }

    /** Returns the member's name in at most {@code width} columns. The local player's mark is never cut off. */
    static Line name(HunchWindow window, Member member, int width) {
        if (member.you() && !member.name().isEmpty()) {
            Line mark = Line.of(" " + window.say("league.you"), Ink.DIM);
            return window.line(Message.verbatim(member.name()), Ink.STRONG)
                    .shortened(width - mark.width())
                    .plus(mark);
        }
        return window.line(member.label(), member.you() ? Ink.STRONG : Ink.TEXT).shortened(width);
    }
}
