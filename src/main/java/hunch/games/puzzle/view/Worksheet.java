package hunch.games.puzzle.view;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.Result;
import hunch.base.WholeNumber;
import hunch.cli.Command;
import hunch.cli.CommandException;
import hunch.cli.Flag;
import hunch.cli.Invocation;
import hunch.core.Deal;
import hunch.core.Game;
import hunch.core.Replay;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.puzzle.Puzzle;
import hunch.games.puzzle.PuzzleHints;
import hunch.games.puzzle.PuzzleState;
import hunch.plain.LineConsole;
import hunch.plain.ProgressLine;
import hunch.play.PlaySession;
import hunch.text.Typing;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/** The command {@code hunch worksheet}, which prints distinct puzzles for a class, with their solutions at the end. */
final class Worksheet {
    private static final Flag LEVEL = Flag.withValue("--level", "N[-N]", "worksheet.flag.level");
    private static final Flag COUNT = Flag.withValue("--count", "N", "worksheet.flag.count");
    private static final Flag HTML = Flag.onOff("--html", "worksheet.flag.html");
    private static final int USUAL_LEVEL = 3;
    private static final int USUAL_COUNT = 10;
    private static final int MOST_PUZZLES = 100;

    private record SheetJson(List<PuzzleJson> puzzles) {}

    /** A puzzle with its game code. */
    record Item(int level, String code, Puzzle puzzle) {}

    /** A range of levels, from the first puzzle's level to the last puzzle's. */
    private record Range(int first, int last) {
        /** Returns the level of each of {@code count} puzzles, spread evenly over this range. */
        List<Integer> levelsOf(int count) {
            return IntStream.range(0, count)
                    .mapToObj(index ->
                            first + (int) Math.round((double) index * (last - first) / Math.max(1, count - 1)))
                    .toList();
        }

        Message title() {
            return first == last
                    ? Message.of("worksheet.title", first)
                    : Message.of("worksheet.title.range", first, last);
        }
    }

    private record ClueJson(String guess, int black, int white) {}

    private record PuzzleJson(String code, int level, int pegs, int colours, List<ClueJson> clues, String solution) {}

    private final LineConsole console;

    private Worksheet(LineConsole console) {
        this.console = console;
    }

    static Command command(Game<PuzzleState> game, PuzzleHints hints) {
        return Command.of(
                "worksheet",
                "worksheet.about",
                invocation -> run(invocation, game, hints),
                LEVEL,
                COUNT,
                HTML,
                Flag.JSON);
    }

    private static void run(Invocation invocation, Game<PuzzleState> game, PuzzleHints hints) {
        invocation.refuseTogether(HTML, Flag.JSON);
        Range range = invocation
                .read(LEVEL, typed -> range(typed, game.levels().orElseThrow().highest()))
                .orElse(new Range(USUAL_LEVEL, USUAL_LEVEL));
        List<Integer> levels =
                range.levelsOf(invocation.number(COUNT, 1, MOST_PUZZLES).orElse(USUAL_COUNT));
        List<Item> items = ProgressLine.showing(
                invocation.console(),
                "worksheet.progress",
                progress -> gather(invocation.session(), game, levels, progress));
        if (invocation.has(Flag.JSON)) {
            invocation.printJson(
                    new SheetJson(items.stream().map(Worksheet::json).toList()));
        } else if (invocation.has(HTML)) {
            invocation
                    .console()
                    .streams()
                    .print(new WorksheetPage(invocation.console().words(), hints).html(range.title(), items));
        } else {
            new Worksheet(invocation.console()).print(range.title(), items);
        }
    }

    private static Result<Range> range(String typed, int highest) {
        List<String> ends = List.of(Typing.ordinary(typed).split("(?<=[0-9])\\s*-\\s*", 2));
        return WholeNumber.between(ends.get(0), 1, highest)
                .then(first ->
                        WholeNumber.between(Lists.last(ends), first, highest).map(last -> new Range(first, last)));
    }

    private static List<Item> gather(
            PlaySession session, Game<PuzzleState> game, List<Integer> levels, DoubleConsumer progress) {
        List<Deal> deals = session.rounds().ladder(game).orElseThrow().different(levels, progress);
        if (deals.size() < levels.size()) {
            int spent = levels.get(deals.size());
            throw CommandException.cannotBeDone(
                    Message.of("worksheet.too-few", spent, deals.size() - levels.indexOf(spent)));
        }
        return IntStream.range(0, deals.size())
                .mapToObj(index -> new Item(
                        levels.get(index),
                        session.codes().encode(deals.get(index)),
                        Replay.start(
                                        game.typedVariant(deals.get(index).variant()),
                                        deals.get(index).seed())
                                .state()
                                .puzzle()))
                .toList();
    }

    private static PuzzleJson json(Item item) {
        Puzzle puzzle = item.puzzle();
        List<ClueJson> clues = puzzle.clues().stream()
                .map(clue -> new ClueJson(
                        clue.guess().digits(),
                        clue.feedback().black(),
                        clue.feedback().white()))
                .toList();
        return new PuzzleJson(
                item.code(),
                item.level(),
                puzzle.board().pegs(),
                puzzle.board().colours(),
                clues,
                puzzle.solution().digits());
    }

    private void print(Message title, List<Item> items) {
        Board board = items.stream()
                .map(item -> item.puzzle().board())
                .max(Comparator.comparingInt(Board::colours))
                .orElseThrow();
        boolean oneBoard = items.stream().allMatch(item -> item.puzzle().board().equals(board));
        console.say(title);
        console.blankLine();
        console.say("worksheet.name");
        console.blankLine();
        console.say(
                oneBoard
                        ? Message.of("worksheet.task", board.pegs(), board.colours())
                        : Message.of("worksheet.task.mixed"));
        console.say("worksheet.rules");
        console.say(board.legend());
        for (int index = 0; index < items.size(); index++) {
            console.blankLine();
            console.say(oneBoard ? Message.of("worksheet.puzzle", index + 1) : heading(index, items.get(index)));
            print(items.get(index).puzzle());
        }
        console.blankLine();
        console.streams().println("- ".repeat(38).strip());
        // A form feed makes a printer start a new page.
        console.streams().println("\f");
        console.say("worksheet.solutions");
        for (int index = 0; index < items.size(); index++) {
            console.say(
                    "worksheet.solution",
                    index + 1,
                    spaced(items.get(index).puzzle().solution().digits()),
                    items.get(index).code());
        }
    }

    private void print(Puzzle puzzle) {
        List<Clue> clues = puzzle.clues();
        String label = "";
        for (int index = 0; index < clues.size(); index++) {
            label = console.words().say("worksheet.row", index + 1);
            console.say(
                    "worksheet.line",
                    label,
                    spaced(clues.get(index).guess().digits()),
                    clues.get(index).feedback().message());
        }
        console.blankLine();
        console.say(
                "worksheet.blanks",
                " ".repeat(label.length()),
                spaced("_".repeat(puzzle.board().pegs())));
    }

    /** Returns a puzzle's heading, such as "Puzzle 3 · Level 2 · 3 pegs, colours 1-4". */
    static Message heading(int index, Item item) {
        Board board = item.puzzle().board();
        return Message.of(
                "worksheet.heading",
                Message.of("worksheet.puzzle", index + 1),
                Message.of("level.name", item.level()),
                board.pegs(),
                board.digitRange());
    }

    private static String spaced(String pegs) {
        return String.join("  ", pegs.split(""));
    }
}
