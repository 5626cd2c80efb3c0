package hunch.bench;

import hunch.core.Deal;
import hunch.core.Moves;
import hunch.core.Outcome;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.Rules;
import hunch.core.SeededRandom;
import hunch.games.dice.DiceRules;
import hunch.games.dice.DiceState;
import hunch.games.dice.Hold;
import hunch.games.guess.GuessRules;
import hunch.games.guess.GuessState;
import hunch.games.mastermind.MastermindRules;
import hunch.games.mastermind.MastermindState;
import hunch.pty.Account;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Writes the history of a keen player: legal rounds of every game, with hints, losses, dailies and days off. */
final class PastRounds {
    /** Enough that a million rounds begin after 1970, as the format demands. */
    private static final int ROUNDS_PER_DAY = 60;

    private static final int HINT_ONE_MOVE_IN = 20;
    private static final int SKIP_ONE_DAILY_IN = 8;

    /** A game, the variants that this player likes, and how they choose a move. */
    private record Habit<S>(Rules<S> game, List<String> variants, Function<S, String> move) {}

    private final SeededRandom random = new SeededRandom(1);
    private final List<Habit<?>> habits = List.of(
            new Habit<>(new GuessRules(), List.of("easy", "medium", "hard"), this::guessNumber),
            new Habit<>(new MastermindRules(), List.of("easy", "classic", "classic", "hard"), this::guessCode),
            new Habit<>(new DiceRules(), List.of("5", "5", "8", "5-hold"), this::holdDice));

    private PastRounds() {}

    /** The last round was played yesterday. */
    static void write(Account account, int rounds) throws IOException {
        PastRounds past = new PastRounds();
        LocalDate yesterday = LocalDate.now().minusDays(1);
        Path file = Files.createDirectories(account.hunchHome()).resolve("history.jsonl");
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int number = 0; number < rounds; number++) {
                LocalDate date = yesterday.minusDays((rounds - 1 - number) / ROUNDS_PER_DAY);
                out.write(line(past.round(date, number % ROUNDS_PER_DAY)));
            }
        }
    }

    private Round round(LocalDate date, int ofTheDay) {
        Habit<?> habit = habits.get(ofTheDay % habits.size());
        boolean daily = ofTheDay < habits.size() && random.below(SKIP_ONE_DAILY_IN) > 0;
        String variant = habit.variants().get(random.below(habit.variants().size()));
        Deal deal =
                daily ? Deal.daily(habit.game(), date) : new Deal(habit.game().id(), variant, random.nextRoundSeed());
        Replay<?> played = play(habit, deal);
        return new Round(
                HexFormat.of().toHexDigits(random.nextLong()),
                deal,
                daily ? Round.Kind.DAILY : Round.Kind.FREE,
                date,
                date.atTime(12, ofTheDay).toInstant(ZoneOffset.UTC).toEpochMilli(),
                played.moves(),
                (1000L + random.below(9000)) * played.moves().size(),
                played.outcome());
    }

    /** The rules decide what is legal: a move that they refuse is simply not made. */
    private <S> Replay<S> play(Habit<S> habit, Deal deal) {
        Replay<S> replay = Replay.start(habit.game(), deal);
        while (replay.outcome().isEmpty()) {
            String move = random.below(HINT_ONE_MOVE_IN) == 0
                    ? Moves.HINT
                    : habit.move().apply(replay.state());
            replay = replay.play(move).value().orElse(replay);
        }
        return replay;
    }

    private String guessNumber(GuessState state) {
        List<Integer> open = state.openRange();
        return open.get(random.below(open.size())).toString();
    }

    /** Needs about six guesses, as people do, though not by thinking. */
    private String guessCode(MastermindState state) {
        boolean found = state.clues().size() >= 3 && random.below(3) == 0;
        return (found ? state.secret() : state.board().draw(random)).digits();
    }

    private String holdDice(DiceState state) {
        return state.choosing() ? new Hold(random.below(1 << state.variant().dice())).move() : DiceRules.THROW;
    }

    /** The documented format, written without the store, which would force a million lines to disk one by one. */
    private static String line(Round round) {
        Outcome outcome = round.outcome().orElseThrow();
        return "{\"version\":1,\"id\":\"" + round.id()
                + "\",\"game\":\"" + round.game()
                + "\",\"variant\":\"" + round.variant()
                + "\",\"seed\":" + round.deal().seed()
                + ",\"kind\":\"" + round.kind().name().toLowerCase(Locale.ROOT)
                + "\",\"date\":\"" + round.date()
                + "\",\"started\":" + round.startedAt()
                + ",\"moves\":[\"" + String.join("\",\"", round.moves())
                + "\"],\"hints\":" + round.hints()
                + ",\"millis\":" + round.millis()
                + ",\"outcome\":{\"won\":" + outcome.won() + ",\"score\":" + outcome.score() + "}}\n";
    }
}
