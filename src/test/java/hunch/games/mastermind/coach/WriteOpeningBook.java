package hunch.games.mastermind.coach;

import hunch.games.mastermind.Board;
import hunch.games.mastermind.solver.BookAuthor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A tool that has the solver write the opening book again. */
final class WriteOpeningBook {
    static final Path SOURCE = Path.of("src/main/resources/hunch/games/mastermind/coach", OpeningBook.FILE);

    private WriteOpeningBook() {}

    static BookAuthor author(Board board) {
        return new BookAuthor(board, OpeningBook.name(board));
    }

    public static void main(String[] arguments) throws IOException {
        List<String> lines = new ArrayList<>();
        lines.add(
                "# Written by WriteOpeningBook: board, first answer, guess, total guesses, codes, worst case, method");
        lines.add(author(Board.EASY).searched());
        lines.add(author(Board.CLASSIC).searched());
        lines.addAll(author(Board.HARD).playedOut());
        Files.writeString(SOURCE, String.join("\n", lines) + "\n");
    }
}
