package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.Manual;
import hunch.core.Setting;
import hunch.text.Language;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold on every screen. */
@Execution(ExecutionMode.CONCURRENT)
class ScreensTest extends InAWorld {
    private static final String SCENES = "hunch.ui.Scene#all";

    @ParameterizedTest
    @MethodSource(SCENES)
    void looksAsItsGoldenScreenCutsNoWordAndCanBeRead(Scene scene) {
        Player player = scene.stage(world);
        assertThat(Manual.goldenScreen(scene))
                .as("refresh with: mvn -q test-compile -Pmanual")
                .content(StandardCharsets.UTF_8)
                .isEqualTo(player.screen());

        for (String theme : List.of("light", "contrast", "dark")) {
            Contrast.check(player.set(Setting.THEME, theme));
        }
        for (Language language : Language.values()) {
            player.resize(80, 24).set(Setting.LANGUAGE, language.code()).seesNothingCut();
            player.resize(140, 42).seesNothingCut();
        }
    }

    @ParameterizedTest
    @MethodSource(SCENES)
    void canBeDrawnInAsciiAndSixteenColours(Scene scene) {
        world.environment.put("TERM", "xterm");
        Player player = scene.stage(world);
        long questionMarks =
                player.screen().chars().filter(letter -> letter == '?').count();
        player.takeWritten();

        player.set(Setting.GLYPHS, "ascii").send("\f").seesNothingCut();

        assertThat(player.takeWritten()).matches("\\p{ASCII}*").doesNotContain("38;5;", "48;5;");
        assertThat(player.screen().chars().filter(letter -> letter == '?').count())
                .as("a glyph without a stand-in:%n%s", player.screen())
                .isLessThanOrEqualTo(questionMarks);
        for (String theme : List.of("light", "contrast", "dark")) {
            Contrast.check(player.set(Setting.THEME, theme));
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyMenuRowFitsAtEveryVariant(Language language) {
        Player player = Player.atMenu(Veteran.in(world)).set(Setting.LANGUAGE, language.code());
        String first = player.screen();

        do {
            boolean turns = player.top().bindings().labelled().stream()
                    .anyMatch(key -> key.label().equals("key.variant"));
            for (int turn = 0; turns && turn < 10; turn++) {
                player.press("Right").seesNothingCut();
            }
            player.press("Down").seesNothingCut();
        } while (player.find("▸ ").getRow()
                != first.substring(0, first.indexOf("▸ ")).lines().count() - 1);
    }

    @Test
    void theManualsKeyTableIsTheProgramsOwn() {
        assertThat(Manual.KEYS_PAGE)
                .as("refresh with: mvn -q test-compile -Pmanual")
                .content(StandardCharsets.UTF_8)
                .isEqualTo(Manual.keysPage(world.folder()));
    }

    @Test
    void pastTheLargestSizeAScreenStaysCentred() {
        Player player = Scene.named("mastermind").stage(world);
        List<String> largest = player.resize(160, 50).screen().lines().toList();

        assertThat(player.resize(180, 56).screen().lines().skip(3).limit(50))
                .isEqualTo(largest.stream().map(row -> " ".repeat(10) + row).toList());
    }

    @Test
    void aTinyTerminalAsksForRoomAndTheRoundComesBackWhole() {
        Player player = Scene.named("mastermind").stage(world);
        String before = player.screen();

        player.resize(10, 4)
                .sees("80x24")
                .press("n Enter")
                .waitFor(Duration.ofSeconds(30))
                .resize(1, 1)
                .resize(79, 24)
                .sees("80x24", "79x24");

        assertThat(player.resize(80, 24).screen()).isEqualTo(before);
    }
}
