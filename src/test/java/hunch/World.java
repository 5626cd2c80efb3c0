package hunch;

import hunch.base.SeededRandom;
import hunch.core.Best;
import hunch.core.Catalog;
import hunch.core.Game;
import hunch.core.Round;
import hunch.core.State;
import hunch.core.Variant;
import hunch.games.dice.DiceGame;
import hunch.games.dice.DiceState;
import hunch.games.dice.Hold;
import hunch.games.guess.GuessState;
import hunch.games.mastermind.MastermindState;
import hunch.games.puzzle.PuzzleState;
import hunch.play.PlaySession;
import hunch.play.round.ActiveRound;
import hunch.play.round.Clocks;
import hunch.play.round.RoundEnding;
import hunch.review.Review;
import hunch.review.Reviewer;
import hunch.store.Store;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** A scratch home with its own time and luck, in which the program can be run again and again. */
public final class World {
    /** Values of {@code --seed} whose first round has a known secret. */
    public static final int NUMBER_30 = 68;

    public static final int CODE_1234 = 153;
    public static final int CODE_3632 = 2724;
    public static final int DICE_15225 = 6719;

    public static final Catalog CATALOG = Games.all().catalog();

    public final FakeTime time = new FakeTime();
    public final Map<String, String> environment = new HashMap<>();
    private final Path folder;
    private final Games games;
    private final Clocks clocks = new Clocks(time, time::nanos, new SeededRandom(1)::nextLong);

    /** What a run of the program left behind. */
    public record Run(int status, String out, String err) {}

    public World(Path folder) {
        this(folder, Games.all());
    }

    public World(Path folder, Games games) {
        this.folder = folder;
        this.games = games;
        environment.put("HUNCH_HOME", folder.toString());
    }

    public static Game<?> game(String id) {
        return CATALOG.find(id).orElseThrow();
    }

    public static Variant<?> variant(String game, String id) {
        return CATALOG.variant(game, id).orElseThrow();
    }

    public Games games() {
        return games;
    }

    public Path folder() {
        return folder;
    }

    /** As a fresh process would have it. */
    public Store store() {
        return new Store(folder, games.catalog(), time);
    }

    public PlaySession session() {
        return session(OptionalLong.empty());
    }

    public PlaySession session(OptionalLong seed) {
        return new PlaySession(games.catalog(), store(), clocks, seed, Map.of());
    }

    public List<Round> history() {
        return store().history().rounds();
    }

    public Optional<Best> best(String game, String variant, boolean hinted) {
        return store().history().bests().of(variant(game, variant), hinted);
    }

    /** Runs the program in a pipe. The arguments are parted by spaces. */
    public Run run(String arguments, String input) {
        return run(
                new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
                arguments.isEmpty() ? new String[0] : arguments.split(" "));
    }

    public Run run(String arguments) {
        return run(arguments, "");
    }

    public Run run(InputStream in, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Run run = runInto(out, in, arguments);
        return new Run(run.status(), text(out), run.err());
    }

    /** With a standard output of the test's own. */
    public Run runInto(OutputStream out, InputStream in, String... arguments) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Environment found =
                new Environment(environment, folder.toString(), "en", "", Optional.empty(), false, false, in, out, err);
        int status = new Application(found, clocks, games).run(arguments);
        return new Run(status, "", text(err));
    }

    private static String text(ByteArrayOutputStream bytes) {
        return bytes.toString(StandardCharsets.UTF_8).replace(System.lineSeparator(), "\n");
    }

    /** The move that wins at once, or in Dice the best one. */
    public static String winningMove(Object state) {
        if (state instanceof PuzzleState puzzle) {
            return puzzle.puzzle().solution().digits();
        }
        if (state instanceof GuessState guess) {
            return Integer.toString(guess.secret());
        }
        return state instanceof MastermindState mastermind
                ? mastermind.secret().digits()
                : DiceGame.create()
                        .coach()
                        .orElseThrow()
                        .study((DiceState) state)
                        .best();
    }

    /** Any move, legal or not, that a player of this game might make. */
    public static String anyMove(Object state, SeededRandom random) {
        if (state instanceof PuzzleState puzzle) {
            return puzzle.puzzle().board().draw(random).digits();
        }
        if (state instanceof GuessState) {
            return Integer.toString(1 + random.below(100));
        }
        if (state instanceof MastermindState mastermind) {
            return mastermind.board().draw(random).digits();
        }
        DiceState dice = (DiceState) state;
        return dice.choosing() ? new Hold(random.below(1 << dice.variant().dice())).move() : DiceState.THROW;
    }

    /** Plays a round to its end without a slip. */
    public static RoundEnding win(PlaySession session, Round round) {
        ActiveRound<?> play = session.rounds().open(session.catalog().gameOf(round), round);
        while (!play.over()) {
            play.move(winningMove(play.state()));
        }
        return play.ending().orElseThrow();
    }

    /** Reviews a finished round without a home. */
    public static <S extends State<S>> Review review(Game<S> game, Round finished) {
        return new Reviewer<>(game, game.replay(finished)).review(share -> {});
    }
}
