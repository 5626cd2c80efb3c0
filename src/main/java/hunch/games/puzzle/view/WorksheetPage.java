package hunch.games.puzzle.view;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.proof.Proof;
import hunch.games.puzzle.Puzzle;
import hunch.games.puzzle.PuzzleBoard;
import hunch.games.puzzle.PuzzleHints;
import hunch.text.Translator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** A worksheet as one page of HTML to print. Every peg carries its digit, so it needs no colour printer. */
record WorksheetPage(Translator words, PuzzleHints hints) {
    /** The worked example: two rows on the smallest board with three pegs. */
    private static final Puzzle EXAMPLE = new PuzzleBoard(3, 4).puzzle(1185);

    String html(Message title, List<Worksheet.Item> items) {
        Board widest = Stream.concat(Stream.of(EXAMPLE), items.stream().map(Worksheet.Item::puzzle))
                .map(Puzzle::board)
                .max(Comparator.comparingInt(Board::colours))
                .orElseThrow();
        String legend =
                each(widest.colours(), colour -> tag("span", "named", peg(colour) + text(Code.colourName(colour))));
        String introduction = tag("h1", "", text(title))
                + tag("p", "name", text(Message.of("worksheet.name")))
                + tag("p", "", text(Message.of("worksheet.task.mixed")) + " " + text(Message.of("worksheet.rules")))
                + tag("p", "", legend);
        String example = tag(
                "section",
                "example",
                tag("h2", "", text(Message.of("worksheet.example")))
                        + tag(
                                "div",
                                "beside",
                                rows(EXAMPLE, code(EXAMPLE.solution()))
                                        + tag(
                                                "div",
                                                "",
                                                tag("p", "", text(Message.of("proof.legend"))) + proof(EXAMPLE))));
        String puzzles = each(items.size(), index -> puzzle(index, items.get(index)));
        String solutions = tag("h1", "", text(Message.of("worksheet.solutions.title")))
                + tag("p", "", text(Message.of("proof.legend")))
                + each(items.size(), index -> solution(index, items.get(index)));
        return template()
                .replace("@LANGUAGE@", words.language().code())
                .replace("@TITLE@", text(title))
                .replace("@BODY@", introduction + example + puzzles + tag("div", "solutions", solutions));
    }

    private String puzzle(int index, Worksheet.Item item) {
        Board board = item.puzzle().board();
        String blanks = each(board.pegs(), peg -> tag("span", "peg blank", ""));
        String header = tag(
                "tr",
                "",
                tag("th", "", text(Message.of("worksheet.place")))
                        + each(board.pegs(), peg -> tag("th", "", Integer.toString(peg + 1))));
        String cells = each(
                board.colours(),
                colour -> tag("tr", "", tag("th", "", peg(colour)) + each(board.pegs(), peg -> tag("td", "", ""))));
        return tag(
                "section",
                "",
                tag("h2", "", text(Worksheet.heading(index, item)))
                        + tag("div", "beside", rows(item.puzzle(), blanks) + tag("table", "notes", header + cells)));
    }

    private String solution(int index, Worksheet.Item item) {
        return tag(
                "div",
                "solution",
                tag(
                                "h2",
                                "",
                                text(Message.of("worksheet.puzzle", index + 1)) + " "
                                        + code(item.puzzle().solution())
                                        + tag("small", "", text(Message.of("share.play", item.code()))))
                        + proof(item.puzzle()));
    }

    /**
     * Returns an HTML table of the puzzle's clues. Its last row holds {@code answer}, the HTML of the solution or of
     * blanks.
     */
    private String rows(Puzzle puzzle, String answer) {
        String clues = each(puzzle.clues().size(), row -> {
            Clue clue = puzzle.clues().get(row);
            String keys = each(clue.feedback().black(), key -> tag("span", "key black", ""))
                    + each(clue.feedback().white(), key -> tag("span", "key", ""));
            return tag(
                    "tr",
                    "",
                    tag("th", "", text(Message.of("worksheet.row", row + 1)))
                            + tag("td", "", code(clue.guess()))
                            + tag("td", "", keys)
                            + tag("td", "", text(clue.feedback().message())));
        });
        return tag(
                "table",
                "rows",
                clues + tag("tr", "answer", tag("th", "", text(Message.of("worksheet.code"))) + tag("td", "", answer)));
    }

    private String proof(Puzzle puzzle) {
        Proof proof = hints.proof(puzzle);
        return Lists.plus(proof.numbered(), PuzzleHints.ending(proof, puzzle)).stream()
                .map(line -> tag("p", "line", text(line)))
                .collect(Collectors.joining());
    }

    private static String code(Code code) {
        return each(code.pegs(), peg -> peg(code.colourAt(peg)));
    }

    private static String peg(int colour) {
        return tag("span", "peg c" + Code.DIGITS.charAt(colour), String.valueOf(Code.DIGITS.charAt(colour)));
    }

    private static String each(int count, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining());
    }

    private static String tag(String name, String style, String inside) {
        return "<" + name + (style.isEmpty() ? "" : " class=\"" + style + "\"") + ">" + inside + "</" + name + ">";
    }

    /**
     * Translates {@code message} and escapes it for HTML. It also escapes everything outside ASCII, so that the page
     * survives a shell that re-encodes redirected output, as PowerShell does.
     */
    private String text(Message message) {
        return words.say(message)
                .codePoints()
                .mapToObj(letter -> letter > '~' || letter == '&' || letter == '<'
                        ? "&#" + letter + ";"
                        : Character.toString(letter))
                .collect(Collectors.joining());
    }

    private static String template() {
        try {
            return IOUtils.resourceToString("/hunch/games/puzzle/view/worksheet.html", StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
