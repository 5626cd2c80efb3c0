package hunch.games.mastermind.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.solver.Position;
import hunch.games.mastermind.solver.Solver;
import hunch.games.mastermind.solver.Strategy;
import hunch.games.mastermind.solver.Tally;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class OpeningBookTest {
    private static final Path SOURCE = Path.of("src/main/resources/hunch/games/mastermind/coach", OpeningBook.FILE);

    /** Run with {@code -Dbook.write=true} to replace the file. */
    @Test
    void bookIsWhatTheSolverFinds() throws IOException {
        String book = "# Written by OpeningBookTest: board, opening, total guesses, codes, most guesses for one code\n"
                + line(Board.EASY)
                + line(Board.CLASSIC);
        if (Boolean.getBoolean("book.write")) {
            Files.writeString(SOURCE, book);
        }
        assertThat(Files.readString(SOURCE)).isEqualTo(book);
    }

    private static String line(Board board) {
        Position start = Position.of(board, List.of());
        Solver solver = new Solver(start, Strategy.OPTIMAL, Optional.empty());
        Tally tally = solver.playAll();
        return OpeningBook.name(board) + " " + solver.nextGuess() + " " + tally.total() + " " + start.size() + " "
                + tally.worst() + "\n";
    }

    @Test
    void theOpeningBookGivesWayWhenGuessesAreFew() {
        MastermindCoach coach = new MastermindCoach();
        MastermindState lastGuess = new MastermindState(new Board(4, 6, 1, true), new Code("1111"), List.of(), 0);
        assertThat(coach.chanceToWin(lastGuess, coach.bestMove(lastGuess))).isCloseTo(1.0 / 1296, within(1e-12));
    }
}
