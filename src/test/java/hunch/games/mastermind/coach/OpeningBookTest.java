package hunch.games.mastermind.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.coach.Estimate;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.solver.BookAuthor;
import hunch.games.mastermind.solver.Position;
import hunch.games.mastermind.solver.Tally;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OpeningBookTest {

    private final MastermindCoach coach = new MastermindCoach();

    @Test
    void searchedLinesAreWhatTheSolverFinds() throws IOException {
        assertThat(Files.readAllLines(WriteOpeningBook.SOURCE))
                .filteredOn(line -> line.endsWith("searched"))
                .containsExactly(
                        WriteOpeningBook.author(Board.EASY).searched(),
                        WriteOpeningBook.author(Board.CLASSIC).searched());
    }

    @Test
    void rivalOpeningsLoseWhatTheBookSays() throws IOException {
        OpeningBook.Entry opening = OpeningBook.lookUp(Board.HARD, List.of()).orElseThrow();

        assertThat(Files.readAllLines(WriteOpeningBook.SOURCE))
                .filteredOn(line -> line.endsWith("compared"))
                .isNotEmpty()
                .isEqualTo(WriteOpeningBook.author(Board.HARD).rivalOpenings(opening.guess(), opening.total()));
    }

    @Test
    void followingTheHintsOnHardTakesWhatTheBookSays() {
        OpeningBook.Entry opening = OpeningBook.lookUp(Board.HARD, List.of()).orElseThrow();
        List<Tally> tallies = Position.of(Board.HARD, List.of()).groups(opening.guess()).keySet().parallelStream()
                .map(answer -> new Clue(opening.guess(), answer))
                .filter(clue -> !clue.wins())
                .map(this::playedOut)
                .toList();

        assertThat(32_768 + tallies.stream().mapToLong(Tally::total).sum())
                .isEqualTo(opening.total())
                .isLessThan(179_274);
        assertThat(1 + tallies.stream().mapToInt(Tally::worst).max().orElseThrow())
                .isEqualTo(opening.worst());
        assertThat(coach.study(MastermindCoachTest.state(Board.HARD, "12345")).value())
                .isEqualTo(new Estimate(opening.total() / 32_768.0, false));
    }

    private Tally playedOut(Clue first) {
        List<Clue> clues = List.of(first);
        Code reply = new Code(coach.study(new MastermindState(Board.HARD, first.guess(), clues, 0))
                .best());
        Tally tally = BookAuthor.playOut(Board.HARD, clues, reply);
        OpeningBook.lookUp(Board.HARD, clues)
                .ifPresent(entry -> assertThat(entry)
                        .isEqualTo(new OpeningBook.Entry(
                                reply,
                                tally.total(),
                                Position.of(Board.HARD, clues).size(),
                                tally.worst(),
                                false)));
        return tally;
    }

    @Test
    void anOpeningOfTheSamePatternCostsNothingAndStaysInTheBook() {
        MastermindState start = MastermindCoachTest.state(Board.HARD, "12345");
        MastermindState usual = MastermindCoachTest.state(Board.HARD, "14567", "11223");
        MastermindState other = MastermindCoachTest.state(Board.HARD, "41236", "48748");

        assertThat(coach.study(start).valueOf("12345").amount())
                .isGreaterThan(coach.study(start).value().amount());
        assertThat(coach.study(start).valueOf("48748").amount())
                .isEqualTo(coach.study(start).value().amount());
        assertThat(coach.study(other).value()).isEqualTo(coach.study(usual).value());
        assertThat(groupsOfTheHint(other)).isEqualTo(groupsOfTheHint(usual));
    }

    private Map<Feedback, Integer> groupsOfTheHint(MastermindState state) {
        return Position.of(Board.HARD, state.clues())
                .groups(new Code(coach.study(state).best()));
    }

    @Test
    void theOpeningBookGivesWayWhenGuessesAreFew() {
        MastermindState lastGuess = new MastermindState(new Board(4, 6, 1, true), new Code("1111"), List.of(), 0);

        assertThat(coach.study(lastGuess)
                        .chanceToWin(coach.study(lastGuess).best())
                        .amount())
                .isCloseTo(1.0 / 1296, within(1e-12));
    }
}
