package hunch.ui.widgets;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.input.MouseAction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** A record of one painting of a component: its click targets, its cursor position and the texts that did not fit. */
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

    /** Runs the action of the topmost target under the mouse, and returns whether there was one. */
    boolean click(Component component, MouseAction mouse) {
        TerminalPosition place = mouse.getPosition().minus(component.getGlobalPosition());
        Optional<Target> hit = targets.stream()
                .filter(target -> target.holds(place.getColumn(), place.getRow()))
                .findFirst();
        hit.ifPresent(target -> target.action().run());
        return hit.isPresent();
    }
}
