package hunch.promises;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.Variant;
import hunch.games.dice.DiceState;
import hunch.games.guess.GuessState;
import hunch.games.mastermind.MastermindState;
import hunch.games.puzzle.PuzzleState;
import hunch.ui.Player;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** What a seed, a hint, a redraw and a variant's number mean. Stored rounds and game codes are replayed by these. */
class StoredMeaningTest extends InAWorld {
    private static final Path RELEASED = Path.of("src/test/resources/promises/meanings.txt");

    @Test
    void seedsAndMovesMeanWhatTheyDid() throws IOException {
        List<String> lines = new ArrayList<>();
        for (String game : List.of("guess", "mastermind", "dice", "puzzle")) {
            List<String> variants =
                    World.game(game).variants().all().stream().map(Variant::id).toList();
            lines.add(game + " has " + variants.size() + " variants, in an order whose hash is " + variants.hashCode());
        }
        for (int seed = 0; seed < 100; seed++) {
            lines.add(line("guess easy", seed, "hint hint hint 50 hint hint redraw:" + seed));
        }
        for (int seed = 0; seed < 5; seed++) {
            lines.add(line("mastermind classic", seed, "hint hint hint hint 1122 hint 1345 redraw:" + seed));
            lines.add(line("mastermind easy", seed, "1234 redraw:" + seed));
            lines.add(line("mastermind 6x10-12", seed, "123450 redraw:" + seed));
            lines.add(line("dice 4", seed, "hint throw"));
            lines.add(line("dice 10-hold", seed, "hint throw hint hint hold:20 hint redraw:" + seed + " hold: throw"));
            for (String board : World.game("puzzle").variants().all().stream()
                    .map(Variant::id)
                    .toList()) {
                lines.add(line("puzzle " + board, seed, "hint"));
            }
        }

        assertThat(lines).containsExactlyElementsOf(Files.readAllLines(RELEASED));
    }

    @Test
    void aPuzzleTakesNinetyNineHints() {
        assertThat(line("puzzle 2x3", 0, "hint ".repeat(100).strip()))
                .containsOnlyOnce("(refused)")
                .contains("hint(refused) ->");
    }

    @Test
    void notesAreWrittenAndReadAsTheyWere() {
        String released = "3.5!..../.x......v...............";
        Player.at(world, "mastermind", "classic").press("3 5 l m Right Space Down Down Left Space Space Esc Esc");

        assertThat(world.store().saves().latest()).extracting(Round::notes).containsExactly(released);

        Player.atMenu(world).press("Enter 1 Esc");

        assertThat(world.store().saves().latest())
                .extracting(Round::notes)
                .containsExactly(released.replace("!..", "!1."));
    }

    /** Plays the moves, marks those that are refused, and ends with all that the seed has decided. */
    private static String line(String variant, long seed, String moves) {
        String[] names = variant.split(" ");
        Replay<?> replay = Replay.start(World.variant(names[0], names[1]), seed);
        StringBuilder line = new StringBuilder(variant + " " + seed + " " + hidden(replay.state()) + ":");
        for (String move : moves.split(" ")) {
            Optional<? extends Replay<?>> next = replay.play(move).value();
            line.append(' ').append(move).append(next.isPresent() ? "" : "(refused)");
            replay = next.isPresent() ? next.get() : replay;
        }
        return line + " -> " + hidden(replay.state());
    }

    private static String hidden(Object state) {
        if (state instanceof GuessState guess) {
            return guess.secret() + " of " + guess.possible().size()
                    + guess.facts().stream().map(fact -> " " + fact.value()).collect(Collectors.joining());
        }
        if (state instanceof PuzzleState puzzle) {
            return puzzle.puzzle().solution()
                    + puzzle.puzzle().clues().stream()
                            .map(clue -> " " + clue.guess() + "=" + clue.feedback())
                            .collect(Collectors.joining());
        }
        return state instanceof DiceState dice
                ? dice.drawnThrows().toString().replace(" ", "")
                : ((MastermindState) state).secret().digits();
    }
}
