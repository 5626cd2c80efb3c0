package hunch.games.mastermind.coach;

import static hunch.games.mastermind.solver.Puzzles.board;
import static hunch.games.mastermind.solver.Puzzles.clues;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.coach.Hint;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.lessons.Method;
import hunch.games.mastermind.proof.Deductions;
import hunch.games.mastermind.proof.Fact;
import hunch.games.mastermind.proof.Names;
import hunch.games.mastermind.proof.Positions;
import hunch.games.mastermind.proof.Proof;
import hunch.games.mastermind.solver.PlainSolver;
import hunch.games.mastermind.solver.Puzzles;
import hunch.text.Language;
import hunch.text.Translator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HintTest {
    private final SeededRandom random = new SeededRandom(4);

    private static List<Hint> hints(Board board, List<Clue> clues, Code secret, int asked) {
        return MastermindGame.create().hints().given(new MastermindState(board, secret, clues, asked));
    }

    @Test
    void hintsComeOneAtATime() {
        List<Message> all = List.of(
                Message.of("mastermind.hint.count", 1296),
                Method.hint(Board.CLASSIC, List.of()).text(),
                Message.of("mastermind.hint.best", new Code("1123")));
        for (int asked = 0; asked <= all.size(); asked++) {
            assertThat(hints(Board.CLASSIC, List.of(), new Code("3632"), asked))
                    .extracting(Hint::text)
                    .isEqualTo(all.subList(0, asked));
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
    void theSecondHintIsAShortProofOfSomethingTrue() {
        for (String name : List.of("2x4", "3x10", "4x6", "5x3", "4x6-unique", "5x5-unique")) {
            Board board = board(name);
            for (int trial = 0; trial < 20; trial++) {
                List<Clue> clues = Positions.draw(board, random);
                List<Code> secrets = new PlainSolver(board).fitting(clues);
                Hint hint = hints(board, clues, secrets.get(0), 2).get(1);
                Optional<Proof> proof = new Deductions(board, clues).mostUseful();
                assertThat(hint)
                        .isEqualTo(proof.map(found -> new Hint(Names.lines(found.lines()), found.rows()))
                                .orElseGet(() -> Method.hint(board, clues)));
                assertThat(proof.map(Proof::steps).orElse(List.of()))
                        .hasSizeLessThanOrEqualTo(3)
                        .allSatisfy(step -> assertThat(Positions.fitting(secrets, List.of(), step.facts()))
                                .isEqualTo(secrets));
            }
        }
    }

    private static List<Fact> hinted(String clues) {
        return Lists.last(new Deductions(Board.CLASSIC, clues(clues))
                        .mostUseful()
                        .orElseThrow()
                        .steps())
                .facts();
    }

    @Test
    void aPegsColourComesBeforeWhatOneRowPlainlySays() {
        assertThat(hinted("1111=0,0 1112=1,0")).containsExactly(Fact.is(3, 1));
    }

    @Test
    void whatTheLastRowSettledComesBeforeOldNews() {
        assertThat(hinted("1122=0,0 3311=2,0 1141=0,1"))
                .extracting(Fact::colour)
                .containsOnly(3);
    }

    @Test
    void whatOneRowPlainlySaysIsBetterThanNothing() {
        assertThat(hinted("3333=0,0")).containsExactly(Fact.atMost(2, 0));
    }

    @Test
    void theLastHintListsTheCodesOnceFewAreLeft() {
        Function<String, String> last = rows -> Translator.of(Language.EN)
                .say(hints(Board.CLASSIC, clues(rows), new Code("3632"), 3)
                        .get(2)
                        .text());
        assertThat(last.apply("1122=1,0 1344=0,1")).matches("Best guess: \\d{4}\\.");
        assertThat(last.apply("1122=1,0 1344=0,1 3526=1,2"))
                .matches("Still possible: 3632(, \\d{4}){6}\\.\nBest guess: \\d{4}\\.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1123", "1234"})
    void afterEveryAnswerToAnOpeningTheSecondHintHasAFactOrARecipe(String opening) {
        Code guess = new Code(opening);
        Set<Feedback> seen = new HashSet<>();
        for (Code secret : Positions.codes(Board.CLASSIC)) {
            if (!secret.equals(guess) && seen.add(secret.answer(guess))) {
                Hint hint = hints(Board.CLASSIC, List.of(new Clue(guess, secret.answer(guess))), secret, 2)
                        .get(1);
                assertThat(hint.rows()).containsExactly(1);
                assertThat(Translator.of(Language.EN).say(hint.text())).containsIgnoringCase("row 1");
            }
        }
    }
}
