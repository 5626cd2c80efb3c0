package hunch.games.puzzle.view;

import hunch.cli.Command;
import hunch.cli.CommandException;
import hunch.cli.Flag;
import hunch.cli.Invocation;
import hunch.core.Deal;
import hunch.core.Game;
import hunch.core.Message;
import hunch.core.Replay;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.puzzle.Puzzle;
import hunch.games.puzzle.PuzzleState;
import hunch.plain.Conversation;
import hunch.plain.ProgressLine;
import hunch.play.PlaySession;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleConsumer;

/** {@code hunch worksheet}: different puzzles of one level to print for a class, with their solutions at the end. */
final class Worksheet {
    private static final Flag LEVEL = Flag.withValue("--level", "N", "worksheet.flag.level");
    private static final Flag COUNT = Flag.withValue("--count", "N", "worksheet.flag.count");
    private static final int USUAL_LEVEL = 3;
    private static final int USUAL_COUNT = 10;
    private static final int MOST = 100;

    private record SheetJson(List<PuzzleJson> puzzles) {}

    private record Item(String code, Puzzle puzzle) {}

    private record ClueJson(String guess, int black, int white) {}

    private record PuzzleJson(String code, int pegs, int colours, List<ClueJson> clues, String solution) {}

    private final Conversation talk;
    private final Game<PuzzleState> game;
    private final int level;

    private Worksheet(Conversation talk, Game<PuzzleState> game, int level) {
        this.talk = talk;
        this.game = game;
        this.level = level;
    }

    static Command command(Game<PuzzleState> game) {
        return Command.of("worksheet", "worksheet.about", invocation -> run(invocation, game), LEVEL, COUNT, Flag.JSON);
    }

    private static void run(Invocation invocation, Game<PuzzleState> game) {
        int level = invocation
                .number(LEVEL, 1, game.levels().orElseThrow().highest())
                .orElse(USUAL_LEVEL);
        int count = invocation.number(COUNT, 1, MOST).orElse(USUAL_COUNT);
        Worksheet sheet = new Worksheet(invocation.talk(), game, level);
        List<Item> items = ProgressLine.showing(
                invocation.talk(),
                "worksheet.progress",
                progress -> sheet.gather(invocation.session(), count, progress));
        if (invocation.has(Flag.JSON)) {
            invocation.printJson(
                    new SheetJson(items.stream().map(Worksheet::json).toList()));
        } else {
            sheet.print(items);
        }
    }

    private List<Item> gather(PlaySession session, int count, DoubleConsumer progress) {
        List<Deal> deals =
                session.rounds().ladder(game).orElseThrow().different(Collections.nCopies(count, level), progress);
        if (deals.size() < count) {
            throw CommandException.cannotBeDone(Message.of("worksheet.too-few", level, deals.size()));
        }
        return deals.stream()
                .map(deal -> new Item(
                        session.codes().encode(deal),
                        Replay.start(game.own(deal.variant()), deal.seed())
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
                puzzle.board().pegs(),
                puzzle.board().colours(),
                clues,
                puzzle.solution().digits());
    }

    private void print(List<Item> items) {
        Board board = items.get(0).puzzle().board();
        talk.say("worksheet.title", level);
        talk.blankLine();
        talk.say("worksheet.rules", board.pegs(), board.colours());
        talk.say(board.legend());
        for (int index = 0; index < items.size(); index++) {
            talk.blankLine();
            talk.say("worksheet.puzzle", index + 1);
            print(items.get(index).puzzle());
        }
        talk.blankLine();
        talk.streams().println("- ".repeat(38).strip());
        talk.say("worksheet.solutions");
        for (int index = 0; index < items.size(); index++) {
            talk.say(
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
            label = talk.words().say("worksheet.row", index + 1);
            talk.say(
                    "worksheet.line",
                    label,
                    spaced(clues.get(index).guess().digits()),
                    clues.get(index).feedback().message());
        }
        talk.blankLine();
        talk.say(
                "worksheet.blanks",
                " ".repeat(label.length()),
                spaced("_".repeat(puzzle.board().pegs())));
    }

    private static String spaced(String pegs) {
        return String.join("  ", pegs.split(""));
    }
}
