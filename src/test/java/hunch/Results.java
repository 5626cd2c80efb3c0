package hunch;

import hunch.base.Lists;
import hunch.base.SeededRandom;
import hunch.core.Deal;
import hunch.core.Moves;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.Objection;
import hunch.play.codes.DayResult;
import hunch.play.codes.GameCodes;
import hunch.play.codes.ResultCodes;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Result codes of made-up rounds, for tests and benchmarks. */
public final class Results {
    private Results() {}

    /** The deal that {@code --seed} gives first. */
    public static Deal deal(String game, String variant, int seed) {
        return new Deal(World.variant(game, variant), new SeededRandom(seed).nextRoundSeed());
    }

    /** The moves are parted by spaces. */
    public static Round round(Deal deal, int seconds, String moves) {
        Replay<?> replay = Replay.start(deal.variant(), deal.seed())
                .playAll(List.of(moves.split(" ")))
                .orElseThrow();
        return Round.ofAnother(deal, replay, seconds * 1000L);
    }

    /** Any legal round, now and then with hints or given up. */
    public static Round random(Deal deal, SeededRandom random) {
        Replay<?> replay = Replay.start(deal.variant(), deal.seed());
        while (replay.outcome().isEmpty()) {
            int chance = random.below(40);
            String move = chance == 0 ? Moves.GIVE_UP : chance < 6 ? Moves.HINT : World.anyMove(replay.state(), random);
            Optional<? extends Replay<?>> next = replay.play(move).value();
            replay = next.isPresent() ? next.get() : replay;
        }
        return Round.ofAnother(deal, replay, random.below(4000) * 1000L);
    }

    /** A Mastermind round as people play: most guesses fit the rows so far, and the others only the last row. */
    public static Round human(Deal deal, SeededRandom random) {
        Board board = (Board) deal.variant();
        Replay<MastermindState> replay = Replay.start(board, deal.seed());
        while (replay.outcome().isEmpty()) {
            List<Clue> clues = replay.state().clues();
            List<Clue> heeded = clues.isEmpty() || random.below(3) > 0 ? clues : List.of(Lists.last(clues));
            Code guess = Stream.generate(() -> board.draw(random))
                    .filter(code -> Objection.to(code, heeded).isEmpty())
                    .findFirst()
                    .orElseThrow();
            replay = replay.play(guess.digits()).orElseThrow();
        }
        return Round.ofAnother(deal, replay, (60 + random.below(300)) * 1000L);
    }

    public static String code(Round round) {
        return new ResultCodes(new GameCodes(World.CATALOG)).encode(round).orElseThrow();
    }

    public static String code(Deal deal, int seconds, String moves) {
        return code(round(deal, seconds, moves));
    }

    /** Plays every daily of {@code date} at random. */
    public static DayResult randomDay(LocalDate date, SeededRandom random) {
        return new DayResult(
                date,
                World.CATALOG.games().stream()
                        .map(game -> random(Deal.daily(game, date), random))
                        .toList());
    }
}
