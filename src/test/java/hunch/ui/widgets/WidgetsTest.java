package hunch.ui.widgets;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.graphics.BasicTextImage;
import com.googlecode.lanterna.gui2.Component;
import hunch.ui.style.Glyphs;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.style.Palette;
import hunch.ui.style.TerminalCapabilities;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WidgetsTest {
    private static List<String> drawn(Component component, int columns, int rows) {
        BasicTextImage image = new BasicTextImage(columns, rows);
        component.setTheme(Palette.of("dark", TerminalCapabilities.Colours.FULL, Glyphs.UNICODE));
        ((Painted) component).paint(new Pen(image.newTextGraphics(), component));
        return image.toString().lines().skip(1).map(String::stripTrailing).toList();
    }

    @ParameterizedTest
    @CsvSource({"'one two three', 7, one two|three", "'a\n\nb', 5, a||b", "abcdefgh, 3, abc|def|gh", "'ab cd', 5, ab cd"
    })
    void aLineBreaksAtSpacesAndLosesNothing(String text, int width, String lines) {
        assertThat(Line.of(text, Ink.TEXT).wrap(width)).extracting(Line::text).containsExactly(lines.split("\\|", -1));
    }

    @Test
    void aPictureKeepsItsInksAndIsNeverBroken() {
        Line picture = Line.of("1 ", Ink.RED).plus("2", Ink.BLUE).unbroken();

        List<Line> lines = Line.of("try ", Ink.TEXT).plus(picture).wrap(6);

        assertThat(lines).containsExactly(Line.of("try", Ink.TEXT), picture);
    }

    @Test
    void centredTextHasNoLastWordOnItsOwn() {
        assertThat(Line.of("aa bb cc dd", Ink.TEXT).wrapEvenly(9))
                .extracting(Line::text)
                .containsExactly("aa bb", "cc dd");
    }

    @Test
    void barsAreInProportionAndTheSmallestStillShows() {
        List<BarChart.Bar> bars = IntStream.of(100, 50, 1, 0)
                .mapToObj(amount -> new BarChart.Bar(Line.of("a", Ink.TEXT), amount, Ink.INFO, Line.of("x", Ink.TEXT)))
                .toList();

        assertThat(drawn(new BarChart(bars), 12, 4)).containsExactly("a ━━━━━━━━ x", "a ━━━━ x", "a ╸ x", "a  x");
    }

    @Test
    void columnsAreExactToAnEighthOfACell() {
        List<ColumnChart.Column> columns = IntStream.of(16, 9, 4)
                .mapToObj(amount -> new ColumnChart.Column("" + amount, amount, Ink.INFO))
                .toList();

        assertThat(drawn(new ColumnChart(columns), 8, 3)).containsExactly("██ ▁▁", "██ ██ ▄▄", "16  9  4");
    }

    @Test
    void aTextThatDoesNotFitIsReported() {
        TextBlock text = new TextBlock(Line.of("one two three", Ink.TEXT));
        text.setTheme(Palette.of("dark", TerminalCapabilities.Colours.FULL, Glyphs.UNICODE));

        assertThat(((Painted) text.setSize(new TerminalSize(7, 1))).cutTexts()).containsExactly("three");
    }

    @Test
    void theArrowsPassOverAListsHeadings() {
        RowList<String> list = new RowList<String>((row, item, chosen) -> {})
                .choosable(item -> !item.startsWith("#"))
                .show(List.of("#a", "b", "#c", "d"));
        List<String> visited = new ArrayList<>();

        for (int step : new int[] {0, 1, 1, -1, -10, 10}) {
            list.move(step);
            visited.add(list.chosen().orElseThrow());
        }

        assertThat(visited).containsExactly("b", "d", "b", "d", "b", "d");
    }
}
