package hunch.tui.screen;

import hunch.core.GameKit;
import hunch.core.Message;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import hunch.games.mastermind.MastermindState;
import hunch.play.ActiveRound;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.draw.Line;
import hunch.tui.window.Bindings;
import hunch.tui.window.Shortcut;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The screen of Mastermind. */
final class MastermindPage extends RoundPage<MastermindState> {
    private static final int BOARD_COLUMN = 4;
    private static final int FIRST_GUESS_ROW = 2;

    private final Board board;

    /** Wide boards close ranks, so that the answer still fits beside them in words. */
    private final int pegGap;

    private final int keyGap;
    private PegRow entry;

    MastermindPage(Lobby lobby, GameKit<MastermindState> kit, ActiveRound<MastermindState> play) {
        super(lobby, kit, play);
        this.board = play.state().board();
        this.pegGap = board.pegs() <= 5 ? 1 : 0;
        this.keyGap = board.pegs() <= 4 ? 1 : 0;
        this.entry = new PegRow(board);
    }

    @Override
    void drawBoard(Canvas canvas) {
        int guess = state().clues().size() + (play().over() ? 0 : 1);
        canvas.area(0, 0, BOARD_WIDTH, BOARD_ROWS).panel(say("panel.guess", guess, board.guesses()));
        drawRows(canvas.area(1, 1, BOARD_WIDTH - 2, BOARD_ROWS - 2));
        Canvas side = canvas.from(BOARD_WIDTH, 0);
        drawTimer(side.rows(0, 3));
        Pegs.legend(side.rows(3, 4).panel(say("mastermind.panel.keys")), desk.look());
        drawHints(side.from(0, 7), Message.of("mastermind.offer." + state().hintsAsked()));
    }

    private void drawRows(Canvas canvas) {
        int width = row(holes("·"), new Feedback(0, 0)).width();
        canvas.area(BOARD_COLUMN, 0, width, FIRST_GUESS_ROW + board.guesses()).fill(Ink.BOARD);
        canvas.text(BOARD_COLUMN + 1, 0, play().over() ? Pegs.code(state().secret(), pegGap) : holes("?"));
        canvas.text(BOARD_COLUMN + 1, 1, "─".repeat(width - 2), Ink.BOARD);
        Canvas words = canvas.from(BOARD_COLUMN + width + 1, 0);
        words.text(0, 0, say(play().over() ? "mastermind.the-code" : "mastermind.hidden"), Ink.DIM);
        List<Clue> clues = state().clues();
        for (int index = 0; index < board.guesses(); index++) {
            int row = FIRST_GUESS_ROW + index;
            boolean current = index == clues.size() && !play().over();
            canvas.area(0, row, BOARD_COLUMN - 1, 1)
                    .right(0, (current ? "▸" : "") + (index + 1), current ? Ink.ACCENT : Ink.DIM);
            if (index < clues.size()) {
                Clue clue = clues.get(index);
                canvas.text(BOARD_COLUMN, row, row(Pegs.code(clue.guess(), pegGap), clue.feedback()));
                words.text(0, row, say(clue.feedback().message()), index == clues.size() - 1 ? Ink.STRONG : Ink.TEXT);
            } else {
                canvas.text(BOARD_COLUMN + 1, row, holes("·"));
            }
            if (current) {
                drawPegRow(canvas.from(BOARD_COLUMN + 1, row));
                words.text(0, row, entry.isFull() ? say("mastermind.submit") : "", Ink.ACCENT);
                words.rows(row, 1).onClick(this::submit);
            }
        }
        if (clues.isEmpty()) {
            words.area(0, FIRST_GUESS_ROW + 1, words.width() - 1, BOARD_ROWS)
                    .paragraph(1, say(kit.narrator().rules(variant())), Ink.TEXT);
        }
    }

    private Line row(Line pegs, Feedback feedback) {
        return Pegs.onBoard(pegs.plus(" ", Ink.BOARD).plus(Pegs.keys(desk.look(), feedback, board.pegs(), keyGap)));
    }

    private Line holes(String mark) {
        return Line.of(String.join(" ".repeat(pegGap), Collections.nCopies(board.pegs(), " " + mark + " ")), Ink.BOARD);
    }

    private void drawPegRow(Canvas canvas) {
        for (int peg = 0; peg < board.pegs(); peg++) {
            int clicked = peg;
            Canvas hole = canvas.area(peg * (Pegs.WIDTH + pegGap), 0, Pegs.WIDTH, 1);
            hole.text(0, 0, entry.line(peg));
            hole.onClick(() -> entry.click(clicked));
        }
    }

    @Override
    Canvas drawEntry(Canvas strip) {
        Canvas inside = strip.panel(say("mastermind.panel.colours"));
        int perRow = board.colours() <= 6 ? board.colours() : (board.colours() + 1) / 2;
        List<Line> swatches = IntStream.range(0, board.colours())
                .mapToObj(colour -> Pegs.peg(colour, false).plus(" " + say(Code.colourName(colour)), Ink.TEXT))
                .toList();
        int[] widths = new int[perRow];
        for (int colour = 0; colour < swatches.size(); colour++) {
            widths[colour % perRow] =
                    Math.max(widths[colour % perRow], swatches.get(colour).width());
        }
        int gap = Math.min(3, (inside.width() - IntStream.of(widths).sum()) / (perRow - 1));
        for (int colour = 0; colour < swatches.size(); colour++) {
            int picked = colour;
            int left = IntStream.of(widths)
                    .limit(colour % perRow)
                    .map(width -> width + gap)
                    .sum();
            Canvas swatch =
                    inside.area(left, colour / perRow, swatches.get(colour).width(), 1);
            swatch.text(0, 0, swatches.get(colour));
            swatch.onClick(() -> entry.put(picked));
        }
        inside.text(0, 2, say("mastermind.how.screen"), Ink.DIM);
        return inside.rows(2, 1);
    }

    @Override
    void bindMoves(Bindings keys) {
        keys.onDigits(board.digitRange(), "key.colour", this::type);
        keys.onValue(Shortcut.HORIZONTAL, "key.peg", step -> entry.moveCursor(step));
        keys.onValue(Shortcut.VERTICAL, "key.change", step -> entry.turn(-step));
        keys.on(Shortcut.DELETE, "", () -> entry.erase());
        keys.on(Shortcut.ENTER, "key.guess", this::submit);
    }

    private void type(int digit) {
        int colour = Code.DIGITS.indexOf('0' + digit);
        if (colour < board.colours()) {
            entry.put(colour);
        } else {
            refuse(Message.of("mastermind.refuse.colour", digit, board.digitRange()));
        }
    }

    private void submit() {
        if (move(entry.digits())) {
            clearEntry();
        }
    }

    @Override
    void clearEntry() {
        entry = new PegRow(board);
    }
}
