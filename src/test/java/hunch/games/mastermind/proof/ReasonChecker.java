package hunch.games.mastermind.proof;

import static hunch.games.mastermind.proof.Earnings.count;
import static hunch.games.mastermind.proof.Earnings.earners;
import static hunch.games.mastermind.proof.Earnings.named;
import static hunch.games.mastermind.proof.Earnings.placesOf;
import static hunch.games.mastermind.proof.Earnings.stock;
import static hunch.games.mastermind.proof.Earnings.total;
import static hunch.games.mastermind.proof.Earnings.whites;
import static hunch.games.mastermind.proof.Phrases.amounts;
import static hunch.games.mastermind.proof.Phrases.colour;
import static hunch.games.mastermind.proof.Phrases.facts;
import static hunch.games.mastermind.proof.Phrases.number;
import static hunch.games.mastermind.proof.Phrases.part;
import static hunch.games.mastermind.proof.Phrases.pegs;

import hunch.base.Message;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Checks that a reason is true of the rows that it names and of every code that is still possible. */
final class ReasonChecker {
    private final Board board;
    private final List<Clue> clues;
    private final List<Code> codes;
    private final Set<String> keysRead;
    private final List<Integer> rowsNamed = new ArrayList<>();

    ReasonChecker(Board board, List<Clue> clues, List<Code> codes, Set<String> keysRead) {
        this.board = board;
        this.clues = clues;
        this.codes = codes;
        this.keysRead = keysRead;
    }

    List<Integer> rowsNamed() {
        return rowsNamed;
    }

    private boolean is(Message text, String key) {
        keysRead.add(text.key());
        return text.key().equals("proof." + key);
    }

    boolean holds(Message m) {
        keysRead.add(m.key());
        String[] key = m.key().split("\\.", 3);
        return switch (key[1]) {
            case "grid" -> ofTheGrid(key[2], m);
            case "row" -> ofARow(key[2], m, row(m, 0));
            case "white" -> ofWhites(key[2], m);
            case "pair" -> ofAPair(key[2], m);
            default ->
                key[2].matches("any|many|few|none.*|no-white|lacks")
                        ? ofARowThatObjects(key[2], m, row(m, 0))
                        : ofAClash(key[2], m);
        };
    }

    private boolean ofTheGrid(String key, Message m) {
        return switch (key) {
            case "last-colour" -> true;
            case "no-place" -> always(code -> Positions.times(colour(part(m, 0)), code) == 0);
            case "last-places" ->
                known(m, 0)
                        && always(code -> pegs(part(m, 1))
                                .containsAll(placesOf(facts(part(m, 0)).get(0).colour(), code)));
            case "used-up" -> known(m, 0) && known(m, 1);
            case "no-repeats" -> !board.repeats() && known(m, 0);
            case "counted" -> known(m, 0);
            case "room" -> number(m, 1) == board.pegs() && always(code -> isTrue(amounts(part(m, 0)), code));
            default -> throw new AssertionError(key);
        };
    }

    private boolean ofARow(String key, Message m, Clue row) {
        Code guess = row.guess();
        if (key.startsWith("none.") || key.startsWith("all.")) {
            return (key.endsWith("places") ? row.feedback().black() : total(row.feedback()))
                    == (key.startsWith("all.") ? board.pegs() : 0);
        }
        if (key.equals("last-place")) {
            return IntStream.range(0, board.pegs())
                    .filter(peg -> peg != number(m, 1) - 1)
                    .allMatch(peg ->
                            always(code -> code.colourAt(peg) == codes.get(0).colourAt(peg)));
        }
        Message keys = part(m, 1);
        return number(keys, 0) == count(keys, row.feedback())
                && switch (key) {
                    case "earned" ->
                        always(code -> earners(keys, guess, code).containsAll(named(keys, part(m, 2), guess)));
                    case "only.places", "only.colours" ->
                        (key.equals("only.places")
                                        || always(code -> Collections.disjoint(stock(code), amounts(part(m, 3)))))
                                && always(code -> isWithin(earners(keys, guess, code), named(keys, part(m, 2), guess)));
                    case "needed" ->
                        always(code -> Claims.notAbout(colour(part(m, 2)), earners(keys, guess, code))
                                        .size()
                                <= number(m, 3));
                    case "one-colour" -> Positions.times(colour(part(m, 2)), guess) == board.pegs();
                    case "repeats" -> isTrue(amounts(part(m, 2)), guess);
                    case "repeats-left" ->
                        isTrue(amounts(part(m, 2)), guess)
                                && amounts(part(m, 3)).size() == number(m, 4)
                                && always(code -> earners(keys, guess, code).containsAll(amounts(part(m, 3))));
                    case "room" -> number(m, 2) == board.pegs() - number(keys, 0);
                    default ->
                        number(m, 3) == board.pegs() - number(keys, 0) && lack(key, amounts(part(m, 2)), stock(guess));
                };
    }

    private boolean lack(String key, List<Fact> named, List<Fact> tried) {
        return always(code -> key.equals("lacks-only")
                ? named.containsAll(Claims.without(stock(code), tried))
                : Claims.without(stock(code), tried).containsAll(named));
    }

    private boolean ofWhites(String key, Message m) {
        Message opening = part(m, 0);
        Clue row = row(opening, 0);
        boolean noneToSpare = is(opening, "white.none")
                ? row.feedback().white() == 0
                : row.feedback().white() == amounts(part(opening, 1)).size()
                        && always(code -> whites(row.guess(), code).containsAll(amounts(part(opening, 1))));
        if (key.equals("unique")) {
            return noneToSpare && !board.repeats();
        }
        int colour = colour(part(m, 2));
        if (key.equals("wrong")) {
            int peg = pegs(part(m, 1)).get(0);
            return noneToSpare && row.guess().colourAt(peg) == colour && always(code -> code.colourAt(peg) != colour);
        }
        return noneToSpare && known(m, 1) && Positions.times(colour, row.guess()) > 0;
    }

    private boolean ofAPair(String key, Message m) {
        Message opening = key.equals("blacks") ? m : part(m, 0);
        Clue first = row(opening, 0);
        Clue second = row(opening, 1);
        if (key.equals("compared")) {
            return contrasts(opening, first.guess(), second.guess()) && scores(part(m, 1), first, second);
        }
        Message keys = part(opening, 2);
        if (count(keys, first.feedback()) + count(keys, second.feedback()) != number(keys, 0)) {
            return false;
        }
        if (key.equals("blacks")) {
            return always(code -> {
                List<Integer> earning =
                        Claims.both(earners(keys, first.guess(), code), earners(keys, second.guess(), code)).stream()
                                .map(Fact::number)
                                .toList();
                return pegs(part(m, 3)).containsAll(earning)
                        && Set.copyOf(earning).size() == earning.size();
            });
        }
        List<Fact> shared = Claims.where(stock(first.guess()), stock(second.guess())::contains);
        int missed = board.pegs() - number(keys, 0);
        return (is(opening, "pair.apart")
                        ? shared.isEmpty()
                        : always(code -> Collections.disjoint(stock(code), shared)))
                && (key.equals("whole")
                        ? missed == 0
                        : missed == number(m, 2)
                                && lack(
                                        key,
                                        amounts(part(m, 1)),
                                        Claims.both(stock(first.guess()), stock(second.guess()))));
    }

    private boolean contrasts(Message m, Code first, Code second) {
        return is(m, "pair.differ")
                ? pegs(part(m, 2))
                        .equals(IntStream.range(0, board.pegs())
                                .filter(peg -> first.colourAt(peg) != second.colourAt(peg))
                                .boxed()
                                .toList())
                : amounts(part(m, 2)).equals(Claims.without(stock(second), stock(first)))
                        && amounts(part(m, 3)).equals(Claims.without(stock(first), stock(second)));
    }

    private boolean scores(Message m, Clue first, Clue second) {
        keysRead.add(m.key());
        ToIntFunction<Clue> score =
                row -> m.key().endsWith("places") ? row.feedback().black() : total(row.feedback());
        if (m.key().startsWith("proof.pair.level.")) {
            return score.applyAsInt(first) == score.applyAsInt(second);
        }
        Clue ahead = row(m, 0);
        return score.applyAsInt(ahead) - score.applyAsInt(ahead.equals(first) ? second : first) == number(m, 1);
    }

    private boolean ofARowThatObjects(String key, Message m, Clue row) {
        Code guess = row.guess();
        if (key.startsWith("no")) {
            Message keys = Message.of(
                    key.equals("no-white")
                            ? "proof.keys.white"
                            : key.endsWith("places") ? "proof.keys.black" : "proof.keys.any");
            return count(keys, row.feedback()) == number(m, 1) && always(code -> count(keys, code.answer(guess)) == 0);
        }
        Message keys = part(m, 1);
        if (key.equals("lacks")) {
            return number(keys, 0) == total(row.feedback()) && lack(key, amounts(part(m, 2)), stock(guess));
        }
        List<Fact> named = named(keys, part(m, 2), guess);
        return count(keys, row.feedback()) == number(m, 3)
                && named.size() == number(keys, 0)
                && key.equals("any") == (number(m, 3) == 0)
                && always(code -> key.equals("few")
                        ? named.containsAll(earners(keys, guess, code))
                        : earners(keys, guess, code).containsAll(named));
    }

    /** No code is left by now, which the caller checks; what remains to check is the arithmetic. */
    private boolean ofAClash(String key, Message m) {
        return switch (key) {
            case "long" -> number(m, 1) == board.pegs() && amounts(part(m, 0)).size() > board.pegs();
            case "short" -> number(m, 1) == board.pegs() && amounts(part(m, 0)).size() < board.pegs();
            case "few-places" ->
                facts(part(m, 1)).get(0).number() > pegs(part(m, 2)).size();
            case "amount", "no-colour", "no-place" -> codes.isEmpty();
            default -> throw new AssertionError(key);
        };
    }

    private Clue row(Message m, int detail) {
        rowsNamed.add(number(m, detail));
        return clues.get(number(m, detail) - 1);
    }

    boolean known(Message m, int detail) {
        List<Fact> facts = facts(part(m, detail));
        return always(code -> isTrue(facts, code));
    }

    private boolean always(Predicate<Code> claim) {
        return codes.stream().allMatch(claim);
    }

    private static boolean isTrue(List<Fact> facts, Code code) {
        return facts.stream().allMatch(fact -> Positions.isTrue(fact, code));
    }

    /** A colour that is named without a number stands for all its pegs. */
    private static boolean isWithin(List<Fact> earners, List<Fact> named) {
        return earners.stream()
                .allMatch(earner -> named.contains(earner) || named.equals(List.of(Fact.atLeast(earner.colour(), 1))));
    }
}
