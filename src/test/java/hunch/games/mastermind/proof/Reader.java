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
import static hunch.games.mastermind.proof.Phrases.items;
import static hunch.games.mastermind.proof.Phrases.number;
import static hunch.games.mastermind.proof.Phrases.part;
import static hunch.games.mastermind.proof.Phrases.pegs;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.Lists;
import hunch.core.Message;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Someone who checks a step's text against the board, sentence by sentence. They know only the codes that the cited
 * steps, the assumptions and the earlier sentences leave, and may look only at the cited rows.
 */
final class Reader {
    private final Board board;
    private final List<Clue> clues;
    private final List<Integer> cited;
    private final Set<String> keysRead;
    private final Set<Integer> rowsRead = new TreeSet<>();
    private final List<Clue> inThisSentence = new ArrayList<>();
    private List<Code> codes;

    Reader(Board board, List<Clue> clues, List<Integer> cited, List<Code> codes, Set<String> keysRead) {
        this.board = board;
        this.clues = clues;
        this.cited = cited;
        this.codes = codes;
        this.keysRead = keysRead;
    }

    /** Checks the text, and returns the facts that it concludes. */
    List<Fact> read(Message text) {
        List<Fact> concluded = sentence(text);
        assertThat(rowsRead).as("the rows that %s names", text).containsExactlyElementsOf(cited);
        return concluded;
    }

    private List<Fact> sentence(Message text) {
        inThisSentence.clear();
        if (is(text, "try") || is(text, "suppose")) {
            assertThat(facts(part(text, 0))).isEqualTo(Fact.opposites(facts(part(text, 1))));
            refutes(part(text, 1), part(text, 2));
            return facts(part(text, 0));
        }
        assertThat(holds(text)).as("%s after %s", text, clues).isTrue();
        List<Fact> concluded = is(text, "grid.last-colour")
                ? List.of(Fact.is(number(text, 1) - 1, colour(part(text, 0))))
                : facts(part(text, 0));
        List<Code> left = Positions.fitting(codes, inThisSentence, List.of());
        assertThat(Positions.fitting(left, List.of(), concluded).size())
                .as("%s after %s", text, clues)
                .isEqualTo(left.size());
        codes = Positions.fitting(codes, List.of(), concluded);
        return concluded;
    }

    private void refutes(Message assumption, Message chain) {
        List<Code> before = codes;
        codes = Positions.fitting(codes, List.of(), facts(assumption));
        List<Message> sentences = items(chain);
        sentences.subList(0, sentences.size() - 1).forEach(this::sentence);
        Message end = Lists.last(sentences);
        inThisSentence.clear();
        if (is(end, "cases")) {
            List<Message> cases = items(part(end, 1));
            assertThat(cases).hasSize(number(end, 0));
            assertThat(always(code -> cases.stream().anyMatch(one -> isTrue(facts(part(one, 1)), code))))
                    .isTrue();
            cases.forEach(one -> refutes(part(one, 1), part(one, 2)));
        } else {
            assertThat(holds(end)).as("%s after %s", end, clues).isTrue();
            assertThat(Positions.fitting(codes, inThisSentence, List.of()))
                    .as("%s after %s", end, clues)
                    .isEmpty();
        }
        codes = before;
    }

    private boolean is(Message text, String key) {
        keysRead.add(text.key());
        return text.key().equals("proof." + key);
    }

    private boolean holds(Message m) {
        keysRead.add(m.key());
        String[] key = m.key().split("\\.", 3);
        return switch (key[1]) {
            case "grid" -> ofTheGrid(key[2], m);
            case "row" -> ofARow(key[2], m, row(m, 1));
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
            case "one-colour" -> always(code -> Positions.times(colour(part(m, 1)), code) == board.pegs());
            case "no-place" -> always(code -> Positions.times(colour(part(m, 1)), code) == 0);
            case "last-places" ->
                known(m, 1) && always(code -> pegs(part(m, 2)).containsAll(placesOf(colour(part(m, 3)), code)));
            case "used-up" -> known(m, 1) && known(m, 2);
            case "no-repeats" -> !board.repeats() && known(m, 1);
            case "counted" -> known(m, 1);
            case "full", "room" ->
                number(m, 2) == board.pegs()
                        && always(code -> isTrue(amounts(part(m, 1)), code))
                        && (key.equals("room") || amounts(part(m, 1)).size() == board.pegs());
            case "few-others" ->
                number(m, 3) == board.pegs()
                        && amounts(part(m, 2)).size() == number(m, 4)
                        && always(code ->
                                amounts(part(m, 2)).containsAll(Claims.notAbout(colour(part(m, 1)), stock(code))));
            default -> throw new AssertionError(key);
        };
    }

    private boolean ofARow(String key, Message m, Clue row) {
        Code guess = row.guess();
        if (key.startsWith("none.") || key.startsWith("all.")) {
            return (key.endsWith("places") ? row.feedback().black() : total(row.feedback()))
                    == (key.startsWith("all.") ? board.pegs() : 0);
        }
        Message keys = part(m, 2);
        return number(keys, 0) == count(keys, row.feedback())
                && switch (key) {
                    case "earned" ->
                        always(code -> earners(keys, guess, code).containsAll(named(keys, part(m, 3), guess)));
                    case "only.places", "only.colours" ->
                        (key.equals("only.places")
                                        || always(code -> Collections.disjoint(stock(code), amounts(part(m, 5)))))
                                && always(code -> isWithin(earners(keys, guess, code), named(keys, part(m, 3), guess)));
                    case "needed" ->
                        always(code -> Claims.notAbout(colour(part(m, 3)), earners(keys, guess, code))
                                        .size()
                                <= number(m, 4));
                    case "one-colour" -> Positions.times(colour(part(m, 3)), guess) == board.pegs();
                    case "repeats" -> isTrue(amounts(part(m, 3)), guess);
                    case "repeats-left" ->
                        isTrue(amounts(part(m, 3)), guess)
                                && amounts(part(m, 4)).size() == number(m, 5)
                                && always(code -> earners(keys, guess, code).containsAll(amounts(part(m, 4))));
                    case "room" -> number(m, 3) == board.pegs() - number(keys, 0);
                    default ->
                        number(m, 4) == board.pegs() - number(keys, 0) && lack(key, amounts(part(m, 3)), stock(guess));
                };
    }

    private boolean lack(String key, List<Fact> named, List<Fact> tried) {
        return always(code -> key.equals("lacks-only")
                ? named.containsAll(Claims.without(stock(code), tried))
                : Claims.without(stock(code), tried).containsAll(named));
    }

    private boolean ofWhites(String key, Message m) {
        Message opening = part(m, 1);
        Clue row = row(opening, 0);
        boolean noneToSpare = is(opening, "white.none")
                ? row.feedback().white() == 0
                : row.feedback().white() == amounts(part(opening, 2)).size()
                        && always(code -> whites(row.guess(), code).containsAll(amounts(part(opening, 2))));
        if (key.equals("unique")) {
            return noneToSpare && !board.repeats();
        }
        int colour = colour(part(m, 3));
        if (key.equals("wrong")) {
            int peg = pegs(part(m, 2)).get(0);
            return noneToSpare && row.guess().colourAt(peg) == colour && always(code -> code.colourAt(peg) != colour);
        }
        return noneToSpare && known(m, 2) && Positions.times(colour, row.guess()) > 0;
    }

    private boolean ofAPair(String key, Message m) {
        Message opening = key.equals("blacks")
                ? Message.of(m.key(), m.details().subList(1, 4).toArray())
                : part(m, 1);
        Clue first = row(opening, 0);
        Clue second = row(opening, 1);
        if (key.startsWith("compared")) {
            return contrasts(opening, first.guess(), second.guess())
                    && scores(part(m, 2), first, second)
                    && (key.equals("compared") || known(m, 3));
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
                return pegs(part(m, 4)).containsAll(earning)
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
                        : missed == number(m, 3)
                                && lack(
                                        key,
                                        amounts(part(m, 2)),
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
        if (is(m, "pair.lead")) {
            Clue ahead = row(m, 0);
            return count(part(m, 1), ahead.feedback())
                            - count(part(m, 1), (ahead.equals(first) ? second : first).feedback())
                    == number(part(m, 1), 0);
        }
        return is(m, "pair.level.places")
                ? first.feedback().black() == second.feedback().black()
                : total(first.feedback()) == total(second.feedback());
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
            case "then" -> holds(part(m, 0));
            case "since" -> known(m, 1) && holds(part(m, 0));
            case "long" -> number(m, 1) == board.pegs() && amounts(part(m, 0)).size() > board.pegs();
            case "short" -> number(m, 1) == board.pegs() && amounts(part(m, 0)).size() < board.pegs();
            case "few-places" ->
                facts(part(m, 1)).get(0).number() > pegs(part(m, 2)).size();
            case "amount", "no-colour", "no-place" -> codes.isEmpty();
            default -> throw new AssertionError(key);
        };
    }

    private Clue row(Message m, int detail) {
        rowsRead.add(number(m, detail));
        inThisSentence.add(clues.get(number(m, detail) - 1));
        return Lists.last(inThisSentence);
    }

    private boolean known(Message m, int detail) {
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
