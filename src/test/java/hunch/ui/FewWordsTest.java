package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.base.SeededRandom;
import hunch.core.Moves;
import hunch.core.Round;
import hunch.core.Setting;
import hunch.core.State;
import hunch.games.dice.DiceState;
import hunch.games.dice.Hold;
import hunch.ui.screens.round.RoundScreen;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays seeded rounds of every game on screen, and measures each result and each card. */
class FewWordsTest extends InAWorld {
    private static final int ROUNDS = 8;

    /** The shares, in tenths, of the moves that each kind of player makes at random. The last kind also takes hints. */
    private static final List<Integer> CARELESSNESS = List.of(0, 3, 10, 5);

    @ParameterizedTest
    @CsvSource({
        "guess, easy",
        "guess, medium",
        "guess, hard",
        "mastermind, classic",
        "mastermind, easy",
        "mastermind, 6x3-12",
        "dice, 3-hold",
        "dice, 5-hold",
        "dice, 10-hold",
        "dice, 5",
        "puzzle, 3x4"
    })
    void aResultHasThirtyWordsAtMostAndACardFortyFiveAndNothingIsCut(String game, String variant) {
        SeededRandom random = new SeededRandom(28);
        for (int round = 0; round < ROUNDS; round++) {
            Player player =
                    Player.at(world, game, variant).set(Setting.LANGUAGE, "en").set(Setting.ANIMATION, "off");
            RoundScreen<?> screen = (RoundScreen<?>) player.top();
            play(player, screen, round % CARELESSNESS.size(), random);

            assertThat(player.wordsIn("Result"))
                    .as(player.screen())
                    .isNotEmpty()
                    .hasSizeLessThanOrEqualTo(30);
            fitsInEveryLanguage(player);
            if (screen.game().coach().isPresent() && screen.round().variant().hasChoices()) {
                readEveryCard(player.press("r Home"), screen.round());
            }
        }
    }

    private static void readEveryCard(Player player, Round round) {
        long choices = round.moves().stream()
                .filter(Moves::isPlay)
                .filter(move -> !move.equals(DiceState.THROW))
                .count();
        for (int card = 0; card < choices; card++) {
            assertThat(player.wordsIn(": "))
                    .as(player.screen())
                    .isNotEmpty()
                    .hasSizeLessThanOrEqualTo(45)
                    .noneMatch(word -> word.matches(".*\\d\\.\\d.*"));
            fitsInEveryLanguage(player);
            player.press("Down");
        }
    }

    private static void fitsInEveryLanguage(Player player) {
        for (String language : List.of("pl", "uz", "en")) {
            player.set(Setting.LANGUAGE, language).seesNothingCut();
        }
    }

    private static <S extends State<S>> void play(Player player, RoundScreen<S> screen, int kind, SeededRandom random) {
        while (!screen.over()) {
            S state = screen.state();
            if (kind == CARELESSNESS.size() - 1 && random.below(3) == 0) {
                player.press("F3");
            }
            String move = random.below(10) < CARELESSNESS.get(kind)
                    ? World.anyMove(state, random)
                    : screen.game()
                            .coach()
                            .map(coach -> coach.study(state).best())
                            .orElseGet(() -> World.winningMove(state));
            if (!screen.round().moves().contains(move) || state instanceof DiceState) {
                enter(player, state, move);
            }
        }
    }

    private static void enter(Player player, Object state, String move) {
        if (state instanceof DiceState dice && dice.choosing()) {
            int changed = dice.hold(move).places() ^ dice.held().places();
            IntStream.range(0, dice.variant().dice())
                    .filter(new Hold(changed)::has)
                    .forEach(place -> player.press(Integer.toString((place + 1) % 10)));
        } else if (!(state instanceof DiceState)) {
            player.paste(move);
        }
        player.waitFor(Duration.ofSeconds(1)).press("Enter");
    }
}
