package hunch.games.mastermind.proof;

import static hunch.games.mastermind.proof.Phrases.facts;
import static hunch.games.mastermind.proof.Phrases.items;
import static hunch.games.mastermind.proof.Phrases.number;
import static hunch.games.mastermind.proof.Phrases.part;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Message;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Someone who checks a step against the board, line by line. They know only the codes that the cited
 * steps, the suppositions and the earlier lines leave, and may look only at the cited rows.
 */
final class Reader {
    private final Board board;
    private final List<Clue> clues;
    private final List<Integer> cited;
    private final Set<String> keysRead;
    private final Set<Integer> rowsRead = new TreeSet<>();
    private final Deque<ProofLine> unread = new ArrayDeque<>();
    private List<Code> codes;

    Reader(Board board, List<Clue> clues, List<Integer> cited, List<Code> codes, Set<String> keysRead) {
        this.board = board;
        this.clues = clues;
        this.cited = cited;
        this.codes = codes;
        this.keysRead = keysRead;
    }

    /** Checks the lines of a step, and returns the facts that they conclude. */
    List<Fact> read(List<ProofLine> lines) {
        unread.addAll(lines);
        List<Fact> concluded = argument(0);
        assertThat(unread).isEmpty();
        assertThat(rowsRead).as("the rows that %s names", lines).containsExactlyElementsOf(cited);
        return concluded;
    }

    private Message next(int depth) {
        assertThat(unread.getFirst().depth()).isEqualTo(depth);
        return unread.removeFirst().text();
    }

    private boolean nextIs(String key) {
        return is(unread.getFirst().text(), key);
    }

    /** Reads one conclusion with its reason. It returns no fact where the conclusion is that something cannot be. */
    private List<Fact> argument(int depth) {
        if (nextIs("suppose")) {
            Message opening = next(depth);
            assertThat(facts(part(opening, 0))).isEqualTo(Fact.opposites(facts(part(opening, 1))));
            refutes(part(opening, 1), depth + 1);
            codes = Positions.fitting(codes, List.of(), facts(part(opening, 0)));
            return facts(part(opening, 0));
        }
        if (nextIs("cases")) {
            everyCaseFails(depth);
            return List.of();
        }
        if (nextIs("sentence")) {
            List<Message> conclusions = new ArrayList<>();
            while (nextIs("sentence")) {
                conclusions.addAll(items(part(next(depth), 0)));
            }
            assertThat(nextIs("because")).isTrue();
            Message reason = part(next(depth + 1), 0);
            while (!unread.isEmpty() && nextIs("recalled")) {
                assertThat(checker().known(next(depth + 1), 0)).isTrue();
            }
            return follows(conclusions, reason);
        }
        Message line = next(depth);
        Message reason = part(line, 1);
        if (is(reason, "given")) {
            assertThat(checker().known(reason, 1)).isTrue();
            reason = part(reason, 0);
        }
        return follows(items(part(line, 0)), reason);
    }

    private List<Fact> follows(List<Message> conclusions, Message reason) {
        ReasonChecker checker = checker();
        assertThat(checker.holds(reason)).as("%s after %s", reason, clues).isTrue();
        rowsRead.addAll(checker.rowsNamed());
        List<Code> left = Positions.fitting(
                codes,
                checker.rowsNamed().stream().map(row -> clues.get(row - 1)).toList(),
                List.of());
        if (is(conclusions.get(0), "impossible")) {
            assertThat(left).as("%s after %s", reason, clues).isEmpty();
            return List.of();
        }
        List<Fact> concluded =
                conclusions.stream().flatMap(clause -> facts(clause).stream()).toList();
        assertThat(Positions.fitting(left, List.of(), concluded).size())
                .as("%s after %s", reason, clues)
                .isEqualTo(left.size());
        codes = Positions.fitting(codes, List.of(), concluded);
        return concluded;
    }

    private void refutes(Message supposition, int depth) {
        List<Code> before = codes;
        codes = Positions.fitting(codes, List.of(), facts(supposition));
        List<Fact> found;
        do {
            found = argument(depth);
        } while (!found.isEmpty());
        codes = before;
    }

    private void everyCaseFails(int depth) {
        List<List<Fact>> cases = new ArrayList<>();
        for (int left = number(next(depth), 0); left > 0; left--) {
            assertThat(nextIs("case")).isTrue();
            Message supposition = part(next(depth), 1);
            cases.add(facts(supposition));
            refutes(supposition, depth + 1);
        }
        assertThat(codes)
                .allMatch(code -> cases.stream().flatMap(List::stream).anyMatch(fact -> Positions.isTrue(fact, code)));
    }

    private ReasonChecker checker() {
        return new ReasonChecker(board, clues, codes, keysRead);
    }

    private boolean is(Message text, String key) {
        keysRead.add(text.key());
        return text.key().equals("proof." + key);
    }
}
