package hunch.ui.widgets;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.input.MouseAction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** What a component noted while it was painted: where it can be clicked, where its cursor is, and what did not fit. */
final class PaintLog {
    TerminalPosition cursor = TerminalPosition.TOP_LEFT_CORNER;

    private record Target(int left, int top, int width, int height, Runnable action) {
        boolean holds(int column, int row) {
            return column >= left && column < left + width && row >= top && row < top + height;
        }
    }

    private final Deque<Target> targets = new ArrayDeque<>();
    private final List<String> cutTexts = new ArrayList<>();

    void target(int left, int top, int width, int height, Runnable action) {
        targets.push(new Target(left, top, width, height, action));
    }

    List<String> cutTexts() {
        return cutTexts;
    }

    /** Does what was painted last at the place of a click, and returns whether anything was. */
    boolean click(Component component, MouseAction mouse) {
        TerminalPosition place = mouse.getPosition().minus(component.getGlobalPosition());
        Optional<Target> hit = targets.stream()
                .filter(target -> target.holds(place.getColumn(), place.getRow()))
                .findFirst();
        hit.ifPresent(target -> target.action().run());
        return hit.isPresent();
    }
}
