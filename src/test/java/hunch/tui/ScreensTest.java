package hunch.tui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.Manual;
import hunch.core.Setting;
import hunch.text.Language;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ScreensTest extends InAWorld {
    @ParameterizedTest
    @EnumSource
    void looksAsItsGoldenScreen(Scene scene) {
        assertThat(Manual.goldenScreen(scene))
                .as("refresh with: mvn -q test-compile -Pmanual")
                .content(StandardCharsets.UTF_8)
                .isEqualTo(scene.stage(world).screen());
    }

    @ParameterizedTest
    @EnumSource
    void cutsNoWordInAnyLanguageAndCanBeDrawnInAscii(Scene scene) {
        world.environment.put("LANG", "C");
        Player player = scene.stage(world);
        for (Language language : Language.values()) {
            player.look().change(Setting.LANGUAGE, language.code());
            player.settle();
            assertThat(player.frame().cutTexts()).as(player.screen()).isEmpty();
            assertThat(player.takeWritten()).matches("\\p{ASCII}*");
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyMenuRowFitsAtEveryVariant(Language language) {
        Player player = Scene.MENU_RETURNING.stage(world);
        player.look().change(Setting.LANGUAGE, language.code());
        for (int step = 0; step < 14 * 8; step++) {
            player.press(step % 8 == 7 ? "Down" : "Right");
            assertThat(player.frame().cutTexts()).as(player.screen()).isEmpty();
        }
    }

    @Test
    void theManualsKeyTableIsTheProgramsOwn() {
        assertThat(Manual.KEYS_PAGE)
                .as("refresh with: mvn -q test-compile -Pmanual")
                .content(StandardCharsets.UTF_8)
                .isEqualTo(Manual.keysPage(world.folder()));
    }

    @Test
    void aLargerTerminalHasTheSameScreenInItsMiddle() {
        Player player = Scene.MASTERMIND.stage(world);
        List<String> small = player.screen().lines().toList();
        assertThat(player.resize(100, 30).screen().lines().skip(3).limit(24))
                .isEqualTo(small.stream().map(row -> " ".repeat(10) + row).toList());
    }

    @Test
    void aTinyTerminalAsksForRoomAndTheRoundComesBackWhole() {
        Player player = Scene.MASTERMIND.stage(world);
        String before = player.screen();
        player.resize(10, 3)
                .sees("80x24")
                .press("n Enter")
                .waitFor(Duration.ofSeconds(30))
                .resize(1, 1)
                .resize(79, 24)
                .sees("80x24");
        assertThat(player.resize(80, 24).screen()).isEqualTo(before);
    }
}
