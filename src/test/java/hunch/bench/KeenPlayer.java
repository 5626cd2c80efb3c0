package hunch.bench;

import hunch.base.SeededRandom;
import hunch.core.Deal;
import hunch.core.Game;
import hunch.core.Moves;
import hunch.core.Outcome;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.State;
import hunch.games.dice.DiceGame;
import hunch.games.dice.DiceState;
import hunch.games.dice.Hold;
import hunch.games.guess.GuessGame;
import hunch.games.guess.GuessState;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.coach.MastermindGame;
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
final class KeenPlayer {
    /** Enough that a million rounds begin after 1970, as the format demands. */
    private static final int ROUNDS_PER_DAY = 60;

    private static final int HINT_ONE_MOVE_IN = 20;
    private static final int SKIP_ONE_DAILY_IN = 8;

    /** A game, the variants that this player likes, and how they choose a move. */
    private record Taste<S extends State<S>>(Game<S> game, List<String> variants, Function<S, String> move) {}

    private final SeededRandom random = new SeededRandom(1);
    private final List<Taste<?>> tastes = List.of(
            new Taste<>(GuessGame.create(), List.of("easy", "medium", "hard"), this::guessNumber),
            new Taste<>(MastermindGame.create(), List.of("easy", "classic", "classic", "hard"), this::guessCode),
            new Taste<>(DiceGame.create(), List.of("5", "5", "8", "5-hold"), this::holdDice));

    private KeenPlayer() {}

    /** The last round was played yesterday. */
    static void write(Account account, int rounds) throws IOException {
        KeenPlayer past = new KeenPlayer();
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
        Taste<?> taste = tastes.get(ofTheDay % tastes.size());
        boolean daily = ofTheDay < tastes.size() && random.below(SKIP_ONE_DAILY_IN) > 0;
        String variant = taste.variants().get(random.below(taste.variants().size()));
        Deal deal = daily
                ? Deal.daily(taste.game(), date)
                : new Deal(taste.game().variants().find(variant).orElseThrow(), random.nextRoundSeed());
        Replay<?> played = play(taste, deal);
        return Round.begin(
                        HexFormat.of().toHexDigits(random.nextLong()),
                        deal,
                        daily ? Round.Kind.DAILY : Round.Kind.FREE,
                        date,
                        date.atTime(12, ofTheDay).toInstant(ZoneOffset.UTC).toEpochMilli())
                .with(
                        played.moves(),
                        (1000L + random.below(9000)) * played.moves().size(),
                        played.outcome());
    }

    /** The rules decide what is legal: a move that they refuse is simply not made. */
    private <S extends State<S>> Replay<S> play(Taste<S> taste, Deal deal) {
        Replay<S> replay = Replay.start(taste.game().typedVariant(deal.variant()), deal.seed());
        while (replay.outcome().isEmpty()) {
            String move = random.below(HINT_ONE_MOVE_IN) == 0
                    ? Moves.HINT
                    : taste.move().apply(replay.state());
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
        return state.choosing() ? new Hold(random.below(1 << state.variant().dice())).move() : DiceState.THROW;
    }

    /** The documented format, written without the store, which would sync a million lines to disk one by one. */
    private static String line(Round round) {
        Outcome outcome = round.outcome().orElseThrow();
        return "{\"version\":1,\"id\":\"" + round.id()
                + "\",\"game\":\"" + round.gameId()
                + "\",\"variant\":\"" + round.variant().id() + "\",\"seed\":"
                + round.deal().seed()
                + ",\"kind\":\"" + round.kind().name().toLowerCase(Locale.ROOT)
                + "\",\"date\":\"" + round.date()
                + "\",\"started\":" + round.startedAt()
                + ",\"moves\":[\"" + String.join("\",\"", round.moves())
                + "\"],\"hints\":" + round.hints()
                + ",\"millis\":" + round.millis()
                + ",\"outcome\":{\"won\":" + outcome.won() + ",\"score\":" + outcome.score() + "}}\n";
    }
}
