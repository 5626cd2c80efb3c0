package hunch.tui.screen;

import hunch.tui.draw.Ink;
import hunch.tui.draw.Line;
import hunch.tui.window.Binding;
import hunch.tui.window.Desk;
import hunch.tui.window.Page;
import hunch.tui.window.Shortcut;
import java.util.Set;

/** "Play again?" with its keys spelled out. It is never a question of y and n, since n starts a round. */
final class PlayAgain {
    private static final Set<Shortcut> ANSWERS = Set.of(Shortcut.CONFIRM, Shortcut.SPACE, Shortcut.BACK, Shortcut.QUIT);

    private PlayAgain() {}

    static Line offer(Desk desk, Page page) {
        Line offer = Line.of(desk.words().say("end.again"), Ink.STRONG);
        for (Binding binding : desk.bindings(page).labelled()) {
            if (ANSWERS.contains(binding.shortcut())) {
                offer = offer.plus("   " + binding.cap(), Ink.ACCENT)
                        .plus(" " + desk.words().say(binding.label()), Ink.TEXT);
            }
        }
        return offer;
    }
}
