package hunch.tui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.core.Setting;
import hunch.text.Language;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Thousands of seeded random keys, clicks and resizes, starting from every screen. */
class MonkeyTest extends InAWorld {
    private static final int STEPS = 150;
    private static final List<String> KEYS = List.of(
            "Up Down Left Right Up Down Left Right Enter Enter Enter Enter Space Tab Del End Backspace Esc F1 n h r s ? 1 2 3 4 5 6 7 8 9 0 1 2 3 4 x ż \032"
                    .split(" "));

    @ParameterizedTest
    @EnumSource
    void nothingBreaksAndEscAlwaysLeadsBackToTheMenu(Scene scene) {
        Random random = new Random(scene.name().hashCode());
        Player player = scene.stage(world);
        player.look().change(Setting.LANGUAGE, Language.values()[random.nextInt(3)].code());
        for (int step = 0; step < STEPS; step++) {
            // A coach that never answers the larger boards keeps this quick, and is itself a state to survive.
            player.coachIsStuck = scene.name().endsWith("WIDEST") || random.nextInt(4) == 0;
            act(player, random);
            if (!player.loop.running()) {
                player = Player.atMenu(world);
            }
            if (player.frame().width() >= 80 && player.frame().height() >= 24) {
                assertThat(player.frame().cutTexts()).as(player.screen()).isEmpty();
            }
        }
        player.resize(80, 24)
                .press("Esc ".repeat(8))
                .sees(
                        player.look().words().say("menu.daily"),
                        player.look().words().say("menu.quit"));
    }

    private static void act(Player player, Random random) {
        switch (random.nextInt(30)) {
            case 0 ->
                player.resize(1 + random.nextInt(120), 1 + random.nextInt(40))
                        .press("1")
                        .resize(80 + random.nextInt(9), 24 + random.nextInt(3));
            case 1, 2 -> player.click(random.nextInt(90), random.nextInt(26));
            case 3 -> player.paste("12\033q34\n" + random.nextInt(7000) + "\n");
            case 4 -> player.waitFor(Duration.ofMillis(random.nextInt(3000)));
            default -> player.press(KEYS.get(random.nextInt(KEYS.size())));
        }
    }
}
