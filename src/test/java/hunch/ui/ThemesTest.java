package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.TextColor;
import hunch.InAWorld;
import hunch.World;
import hunch.core.Setting;
import hunch.games.mastermind.view.board.Pegs;
import hunch.ui.style.DrawAs;
import hunch.ui.style.Glyphs;
import hunch.ui.style.Ink;
import hunch.ui.style.Palette;
import hunch.ui.style.TerminalCapabilities;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThemesTest extends InAWorld {
    /** How the three channels mix for the two kinds of red-green blindness (Viénot, Brettel and Mollon, 1999). */
    private static final double[][] PROTANOPIA = {{0.11238, 0.88762, 0}, {0.11238, 0.88762, 0}, {0.00401, -0.00401, 1}};

    private static final double[][] DEUTERANOPIA = {{0.29275, 0.70725, 0}, {0.29275, 0.70725, 0}, {-0.02234, 0.02234, 1}
    };

    private static List<TextColor> pegs(Palette palette) {
        return IntStream.range(0, 10)
                .mapToObj(colour -> palette.cell('█', Pegs.ink(colour), DrawAs.SHAPE, Ink.BOARD)
                        .getForegroundColor())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "dark, FULL",
        "light, FULL",
        "contrast, FULL",
        "dark, SIXTEEN",
        "light, SIXTEEN",
        "contrast, SIXTEEN",
        "dark, CONSOLE"
    })
    void wordsCanBeReadOnEveryGroundAndEveryPegHasAColourOfItsOwn(String name, TerminalCapabilities.Colours colours) {
        Palette palette = Palette.of(name, colours, Glyphs.UNICODE);

        for (Ink ground : List.of(Ink.TEXT, Ink.BAR, Ink.SELECTED)) {
            for (Ink ink : EnumSet.range(Ink.TEXT, Ink.BAD)) {
                TextCharacter cell = palette.cell('a', ink, DrawAs.LETTER, ground);
                assertThat(Contrast.ratio(cell.getForegroundColor(), cell.getBackgroundColor()))
                        .as("%s on %s", ink, ground)
                        .isGreaterThanOrEqualTo(ink == Ink.FAINT ? 1 : 4.5);
            }
        }
        assertThat(pegs(palette))
                .doesNotHaveDuplicates()
                .doesNotContain(palette.style(Ink.BOARD).getBackground());
    }

    @Test
    void theContrastThemesPegsStayApartForRedGreenBlindness() {
        for (double[][] eye : List.of(PROTANOPIA, DEUTERANOPIA)) {
            List<double[]> seen =
                    pegs(Palette.of("contrast", TerminalCapabilities.Colours.FULL, Glyphs.UNICODE)).stream()
                            .map(colour -> seenBy(eye, colour))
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

    private static double[] seenBy(double[][] eye, TextColor colour) {
        double[] light = Xterm.linear(Xterm.number(colour));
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
        "TERM, xterm-256color, 38;5;, ● ○",
        "TERM, xterm, [97m, ● ○",
        "TERM, linux, [97m, X O",
        "TERM, vt100, [7m, X O",
        "NO_COLOR, 1, [7m, X O",
        "LANG, C, 38;5;, X O"
    })
    void theTerminalGetsOnlyWhatItCanShowAndKeyPegsDifferInShape(
            String variable, String value, String code, String keyPegs) {
        world.environment.put(variable, value);

        String written = Player.at(world, "mastermind", "classic", World.CODE_1234)
                .press("1122 Enter")
                .sees(keyPegs)
                .takeWritten();

        assertThat(written).contains(code);
        assertThat(written.contains("38;5;")).isEqualTo(code.equals("38;5;"));
        assertThat(Pattern.compile("\\[(3[0-8]|4[0-8]|9\\d|10\\d)[;m]")
                        .matcher(written.replaceAll("\\[\\d+;\\d+H", ""))
                        .find())
                .isEqualTo(!code.equals("[7m"));
    }

    @Test
    void theLinuxConsoleGetsNoBrightBackgroundAndOnlyTheCharactersOfItsFont() {
        world.environment.put("TERM", "linux");

        String written =
                Scene.named("mastermind").stage(world).press("23 Enter n").takeWritten();

        assertThat(written).doesNotContainPattern("\\[10\\dm");
        assertThat(written.replaceAll("[►◄▲▼↑↓←→♦•×]", ""))
                .matches(Charset.forName("IBM437").newEncoder()::canEncode);
    }

    @Test
    void aLightTerminalThatSaysSoGetsTheLightTheme() {
        world.environment.put("COLORFGBG", "0;15");

        assertThat(Xterm.rgb(Xterm.number(Player.atMenu(world).cell(0, 1).getBackgroundColor())))
                .isEqualTo(0xFFFFFF);
    }

    @Test
    void aThemeThatThePlayerChoseOutranksNoColor() {
        world.environment.put("NO_COLOR", "1");
        world.store().settings().set(Setting.THEME, "dark");

        assertThat(Player.atMenu(world).takeWritten()).contains("38;5;");
    }
}
