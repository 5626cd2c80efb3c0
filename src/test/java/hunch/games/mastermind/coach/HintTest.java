package hunch.games.mastermind.coach;

import static hunch.games.mastermind.solver.Puzzles.board;
import static hunch.games.mastermind.solver.Puzzles.clues;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.Message;
import hunch.core.SeededRandom;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.solver.PlainSolver;
import hunch.games.mastermind.solver.Puzzles;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HintTest {
    private final SeededRandom random = new SeededRandom(4);

    private static List<Message> hints(Board board, List<Clue> clues, Code secret, int asked) {
        return new MastermindCoach().hints(new MastermindState(board, secret, clues, asked));
    }

    @Test
    void hintsComeOneAtATime() {
        List<Message> all = List.of(
                Message.of("mastermind.hint.count", 1296),
                Message.of("mastermind.hint.nothing"),
                Message.of("mastermind.hint.best", "1123"));
        for (int asked = 0; asked <= all.size(); asked++) {
            assertThat(hints(Board.CLASSIC, List.of(), new Code("3632"), asked)).isEqualTo(all.subList(0, asked));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"4x6", "4x6-unique", "5x5"})
    void hintsAreTheSameForEverySecretThatFits(String name) {
        Board board = board(name);
        for (int trial = 0; trial < 5; trial++) {
            List<Clue> clues = Puzzles.randomClues(board, 30, random);
            assertThat(new PlainSolver(board)
                            .fitting(clues).stream()
                                    .map(secret -> hints(board, clues, secret, 3))
                                    .distinct())
                    .hasSize(1);
        }
    }

    @Test
    void everyDeductionIsTrueOfEverySecretThatFits() {
        Set<String> said = new HashSet<>();
        for (String name : List.of("2x4", "3x10", "4x6", "5x3", "6x2", "4x6-unique", "5x5-unique")) {
            Board board = board(name);
            PlainSolver plain = new PlainSolver(board);
            for (int trial = 0; trial < 60; trial++) {
                List<Clue> clues = Puzzles.randomClues(board, 1 << (trial % 9), random);
                List<Code> secrets = plain.fitting(clues);
                Message hint = hints(board, clues, secrets.get(0), 2).get(1);
                assertThat(secrets).as("%s after %s", hint, clues).allMatch(secret -> isTrueOf(secret, hint));
                said.add(hint.key());
            }
        }
        assertThat(said).as("every kind, and nothing").hasSize(7);
    }

    private static boolean isTrueOf(Code secret, Message hint) {
        List<Message> pegs = IntStream.range(0, secret.pegs())
                .mapToObj(peg -> Code.colourName(secret.colourAt(peg)))
                .toList();
        List<Object> details = hint.details();
        return switch (hint.key().replace("mastermind.hint.", "")) {
            case "absent" -> !pegs.contains(details.get(0));
            case "present" -> pegs.contains(details.get(0));
            case "exactly" -> Collections.frequency(pegs, details.get(0)) == (int) details.get(1);
            case "at-least" -> Collections.frequency(pegs, details.get(0)) >= (int) details.get(1);
            case "peg-is" -> pegs.get((int) details.get(0) - 1).equals(details.get(1));
            case "peg-is-not" -> !pegs.get((int) details.get(0) - 1).equals(details.get(1));
            default -> hint.equals(Message.of("mastermind.hint.nothing"));
        };
    }

    @Test
    void deductionThatTakesTwoCluesComesBeforeOneThatRestatesAClue() {
        assertThat(Detective.mostUseful(Board.CLASSIC, clues("1111=0,0 1112=1,0"))
                        .map(Deduction::message))
                .contains(Message.of("mastermind.hint.peg-is", 4, Code.colourName(1)));
        assertThat(Detective.mostUseful(Board.CLASSIC, clues("1111=0,0 1122=0,1"))
                        .map(Deduction::message))
                .contains(Message.of("mastermind.hint.exactly", Code.colourName(1), 1));
    }

    @Test
    void restatementIsBetterThanNothing() {
        assertThat(Detective.mostUseful(Board.CLASSIC, clues("3333=0,0")).map(Deduction::message))
                .contains(Message.of("mastermind.hint.absent", Code.colourName(2)));
    }
}
