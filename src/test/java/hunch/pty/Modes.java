package hunch.pty;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The switches that a program sets with escape codes: the alternate screen, the cursor, the mouse and the like. */
final class Modes {
    private static final int WRAPPING = 7;
    private static final int CURSOR = 25;
    static final int MOUSE = 1000;
    static final int ALTERNATE_SCREEN = 1049;
    static final int PASTE = 2004;

    private static final Set<Integer> ON_IN_A_SHELL = Set.of(WRAPPING, CURSOR);
    private static final Pattern SWITCH = Pattern.compile("\033\\[\\?(\\d+)([hl])");

    private Modes() {}

    /** The modes that this output leaves other than a shell has them. */
    static Set<Integer> changedBy(String output) {
        Set<Integer> changed = new HashSet<>();
        for (Matcher found = SWITCH.matcher(output); found.find(); ) {
            int mode = Integer.parseInt(found.group(1));
            if (found.group(2).equals("h") == ON_IN_A_SHELL.contains(mode)) {
                changed.remove(mode);
            } else {
                changed.add(mode);
            }
        }
        return changed;
    }
}
