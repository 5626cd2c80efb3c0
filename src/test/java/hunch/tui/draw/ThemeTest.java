package hunch.tui.draw;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.World;
import hunch.tui.Player;
import hunch.tui.Scene;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThemeTest {
    /** How the three channels mix for the two kinds of red-green blindness (Viénot, Brettel and Mollon, 1999). */
    private static final double[][] PROTANOPIA = {{0.11238, 0.88762, 0}, {0.11238, 0.88762, 0}, {0.00401, -0.00401, 1}};

    private static final double[][] DEUTERANOPIA = {{0.29275, 0.70725, 0}, {0.29275, 0.70725, 0}, {-0.02234, 0.02234, 1}
    };

    private static double luminance(int colour) {
        double[] light = Xterm.linear(colour);
        return 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2];
    }

    private static IntStream pegs(Theme theme) {
        return IntStream.range(0, 10).map(colour -> theme.style(Ink.peg(colour)).background());
    }

    @ParameterizedTest
    @CsvSource({"dark, 256", "light, 256", "contrast, 256", "dark, 16", "light, 16", "contrast, 16"})
    void everyInkIsReadableAndEveryPegHasAColourOfItsOwn(String name, int colours) {
        Theme theme = new Theme(name, colours);
        for (Ink ink : Ink.values()) {
            Style style = theme.style(ink);
            double ratio = (luminance(style.foreground()) + 0.05) / (luminance(style.background()) + 0.05);
            assertThat(Math.max(ratio, 1 / ratio)).as(ink.name()).isGreaterThanOrEqualTo(4.5);
            assertThat(List.of(style.foreground(), style.background())).allMatch(colour -> colour < colours);
        }
        assertThat(pegs(theme))
                .doesNotHaveDuplicates()
                .doesNotContain(theme.style(Ink.BOARD).background());
    }

    @Test
    void theContrastThemesPegsStayApartForRedGreenBlindness() {
        for (double[][] eye : List.of(PROTANOPIA, DEUTERANOPIA)) {
            List<double[]> seen = pegs(new Theme("contrast", 256))
                    .mapToObj(colour -> seenBy(eye, colour))
                    .toList();
            for (int one = 0; one < seen.size(); one++) {
                for (int other = 0; other < one; other++) {
                    assertThat(distance(seen.get(one), seen.get(other)))
                            .as("pegs %d and %d", other + 1, one + 1)
                            .isGreaterThan(70);
                }
            }
        }
    }

    private static double[] seenBy(double[][] eye, int colour) {
        double[] light = Xterm.linear(colour);
        return Arrays.stream(eye)
                .mapToDouble(mix -> mix[0] * light[0] + mix[1] * light[1] + mix[2] * light[2])
                .map(amount -> 255 * Math.pow(Math.max(0, amount), 1 / 2.2))
                .toArray();
    }

    private static double distance(double[] one, double[] other) {
        return Math.sqrt(IntStream.range(0, 3)
                .mapToDouble(i -> Math.pow(one[i] - other[i], 2))
                .sum());
    }

    @ParameterizedTest
    @CsvSource({
        "TERM, xterm-256color, 38;5;, ●, ○",
        "TERM, linux, [97m, X, O",
        "TERM, vt100, [7m, X, O",
        "NO_COLOR, 1, [7m, X, O",
        "LANG, C, 38;5;, X, O"
    })
    void theTerminalGetsOnlyWhatItCanShowAndKeyPegsDifferInShape(
            String variable, String value, String code, String black, String white, @TempDir Path home) {
        World world = new World(home);
        world.environment.put(variable, value);
        Player player = Scene.MASTERMIND.stage(world).sees(black + "  black", white + "  white");
        String written = player.takeWritten();
        assertThat(written).contains(code);
        assertThat(written.contains("38;5;")).isEqualTo(code.equals("38;5;"));
        assertThat(Pattern.compile("\\[(3[0-8]|4[0-8]|9\\d|10\\d)[;m]")
                        .matcher(written.replaceAll("\\[\\d+;\\d+H", ""))
                        .find())
                .isEqualTo(!code.equals("[7m"));
    }

    @Test
    void aLightTerminalThatSaysSoGetsTheLightTheme() {
        assertThat(Abilities.of(Map.of("COLORFGBG", "0;15"), false)
                        .theme("auto")
                        .style(Ink.TEXT))
                .isEqualTo(new Theme("light", 256).style(Ink.TEXT));
    }
}
