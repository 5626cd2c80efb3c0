package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.TextColor;
import hunch.core.Setting;
import java.util.HashSet;
import java.util.Set;

/** Measures the contrast of what was really drawn, by the formula of WCAG 2. */
final class Contrast {
    private static final double READABLE = 4.5;

    private Contrast() {}

    /** Every letter and digit of the top window must be readable. */
    static void check(Player player) {
        TerminalPosition corner = player.top().getPosition();
        TerminalSize size = player.top().getSize();
        Set<TextCharacter> letters = new HashSet<>();
        for (int index = 0; index < size.getColumns() * size.getRows(); index++) {
            TextCharacter cell = player.cell(
                    corner.getColumn() + index % size.getColumns(), corner.getRow() + index / size.getColumns());
            if (Character.isLetterOrDigit(cell.getCharacterString().charAt(0))) {
                letters.add(cell);
            }
        }
        assertThat(letters).isNotEmpty();
        assertThat(letters.stream()
                        .filter(cell -> ratio(cell.getForegroundColor(), cell.getBackgroundColor()) < READABLE
                                && !isKeyPeg(cell)))
                .as(() ->
                        "too faint in the theme " + player.appearance().choice(Setting.THEME) + ":\n" + player.screen())
                .isEmpty();
    }

    /** With sixteen colours no board shows both black and white at 4.5:1. A mark needs 3:1, and its words stand by. */
    private static boolean isKeyPeg(TextCharacter cell) {
        return cell.is('O') && ratio(cell.getForegroundColor(), cell.getBackgroundColor()) >= 3;
    }

    static double ratio(TextColor one, TextColor other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(TextColor colour) {
        double[] light = Xterm.linear(Xterm.number(colour));
        return 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2];
    }
}
