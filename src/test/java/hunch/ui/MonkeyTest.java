package hunch.ui;

import hunch.InAWorld;
import hunch.core.Setting;
import hunch.text.Language;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Thousands of seeded random keys, clicks and resizes, starting from every screen. */
@Execution(ExecutionMode.CONCURRENT)
class MonkeyTest extends InAWorld {
    private static final int STEPS = 50;
    private static final List<String> KEYS = List.of(
            ("Up Down Left Right Up Down Left Right Enter Enter Enter Enter Space Tab Del End PgDn Backspace Esc F1 "
                            + "n h r s c l m ? 1 2 3 4 5 6 7 8 9 0 1 2 3 4 x ż \032")
                    .split(" ", -1));

    @ParameterizedTest
    @MethodSource("hunch.ui.Scene#all")
    void nothingBreaksAndEscAlwaysLeadsBackToTheMenu(Scene scene) {
        Random random = new Random(scene.name().hashCode());
        Player player = scene.stage(world).set(Setting.LANGUAGE, Language.values()[random.nextInt(3)].code());

        for (int step = 0; step < STEPS; step++) {
            // A coach that never answers the larger boards keeps this quick, and is itself a state to survive.
            player.holdJobs(scene.name().endsWith("widest") || random.nextInt(4) == 0);
            act(player, random);
            player = player.running() ? player.seesNothingCut() : Player.atMenu(world);
        }

        player.resize(80, 24);
        for (int step = 0; step < 8; step++) {
            // Where leaving asks first, the second button is the way out.
            player.press("Esc");
            player.press(player.top() instanceof Dialog ? "Right Enter" : "");
        }
        player.sees(player.appearance().words().say("menu.quit"));
    }

    private static void act(Player player, Random random) {
        switch (random.nextInt(30)) {
            case 0 ->
                player.resize(1 + random.nextInt(120), 1 + random.nextInt(40))
                        .press("1")
                        .resize(80 + random.nextInt(50), 24 + random.nextInt(20));
            case 1, 2, 3 -> player.click(random.nextInt(90), random.nextInt(26));
            case 4 -> player.paste(random.nextBoolean() ? "12\033q34\n" : Integer.toString(random.nextInt(7000)));
            case 5, 6 -> player.waitFor(Duration.ofMillis(random.nextInt(3000)));
            case 7 ->
                player.send(
                        "\033[<%d;%d;%dM".formatted(64 + random.nextInt(2), random.nextInt(80), random.nextInt(24)));
            default -> player.press(KEYS.get(random.nextInt(KEYS.size())));
        }
    }
}
