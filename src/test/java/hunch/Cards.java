package hunch;

import hunch.base.SeededRandom;
import hunch.core.Deal;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.games.guess.GuessGame;
import hunch.games.guess.GuessState;
import hunch.play.codes.DayCodes;
import hunch.play.codes.DayResult;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Day cards of made-up friends, for tests and benchmarks. */
public final class Cards {
    private Cards() {}

    /** Plays every daily of {@code date}: Mastermind as people do, and the others with a slip now and then. */
    public static DayResult day(LocalDate date, SeededRandom random) {
        return new DayResult(
                date,
                World.CATALOG.games().stream()
                        .map(game -> round(Deal.daily(game, date), random))
                        .toList());
    }

    private static Round round(Deal deal, SeededRandom random) {
        if (deal.variant().gameId().equals("mastermind")) {
            return Results.human(deal, random);
        }
        Replay<?> replay = Replay.start(deal.variant(), deal.seed());
        while (replay.outcome().isEmpty()) {
            String move = random.below(5) == 0 ? World.anyMove(replay.state(), random) : sensibleMove(replay.state());
            Optional<? extends Replay<?>> next = replay.play(move).value();
            replay = next.isPresent() ? next.get() : replay;
        }
        return Round.ofAnother(deal, replay, (20 + random.below(200)) * 1000L);
    }

    private static String sensibleMove(Object state) {
        return state instanceof GuessState guess
                ? GuessGame.create().coach().orElseThrow().study(guess).best()
                : World.winningMove(state);
    }

    public static String code(LocalDate date, Round... rounds) {
        return new DayCodes(World.CATALOG).encode(new DayResult(date, List.of(rounds)));
    }

    /** Returns a chat in which each of {@code names} posts a full card on each of {@code days} days up to {@code last}. */
    public static String chat(List<String> names, LocalDate last, int days) {
        DayCodes codes = new DayCodes(World.CATALOG);
        SeededRandom random = new SeededRandom(1);
        return last.minusDays(days - 1L)
                .datesUntil(last.plusDays(1))
                .flatMap(date -> names.stream()
                        .map(name -> date + ", 20:15 - " + name + ": Hunch " + date + "\n" + name + ": "
                                + codes.encode(day(date, random))))
                .collect(Collectors.joining("\n"));
    }

    /** Records {@code day} as the dailies that were played in {@code world}. */
    public static void play(World world, DayResult day) {
        for (Round round : day.rounds()) {
            String id = "%016x".formatted(round.deal().seed());
            world.store()
                    .record(Round.begin(id, round.deal(), Round.Kind.DAILY, day.date(), 0)
                            .with(round.moves(), round.millis(), round.outcome()));
        }
    }
}
