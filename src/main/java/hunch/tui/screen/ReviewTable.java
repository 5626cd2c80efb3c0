package hunch.tui.screen;

import hunch.core.Lists;
import hunch.core.Measure;
import hunch.review.Grade;
import hunch.review.Review;
import hunch.review.Verdict;
import hunch.text.Numerals;
import hunch.text.ReviewWording;
import hunch.text.Translator;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.draw.Line;
import hunch.tui.draw.Selection;
import hunch.tui.window.Look;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The review's table. Each column is as wide as its content, and the bars take what is left. */
final class ReviewTable {
    private static final int BAR_COLUMN = 4;
    private static final int COST_COLUMN = 7;
    private static final int SHORTEST_BAR = 5;
    private static final int LONGEST_BAR = 20;

    private final Look look;
    private final GameView<?> view;
    private final String variant;
    private final Review review;

    ReviewTable(Look look, GameView<?> view, String variant, Review review) {
        this.look = look;
        this.view = view;
        this.variant = variant;
        this.review = review;
    }

    void draw(Canvas canvas, Selection selection) {
        List<List<Line>> rows = new ArrayList<>();
        for (int index = 0; index < review.verdicts().size(); index++) {
            rows.add(cells(index, review.verdicts().get(index), index == selection.index()));
        }
        List<Line> heading = heading();
        int[] widths = new int[heading.size()];
        for (List<Line> row : Lists.plus(rows, heading)) {
            Arrays.setAll(
                    widths, column -> Math.max(widths[column], row.get(column).width()));
        }
        if (spare(canvas, widths) < SHORTEST_BAR) {
            // The explanation below the table gives the cost as well.
            widths[COST_COLUMN] = 0;
        }
        int spare = spare(canvas, widths);
        int gap = spare >= LONGEST_BAR / 2 + widths.length - 1 ? 2 : 1;
        widths[BAR_COLUMN] = Math.max(0, Math.min(LONGEST_BAR, spare - (gap - 1) * (widths.length - 1)));
        drawRow(canvas, heading, widths, gap);
        selection.draw(
                canvas.from(0, 1),
                rows.size(),
                (row, index, chosen) -> {
                    List<Line> cells = new ArrayList<>(rows.get(index));
                    cells.set(BAR_COLUMN, bar(review.verdicts().get(index), widths[BAR_COLUMN]));
                    drawRow(row, cells, widths, gap);
                },
                () -> {});
    }

    private static int spare(Canvas canvas, int[] widths) {
        return canvas.width()
                - Arrays.stream(widths)
                        .filter(width -> width > 0)
                        .map(width -> width + 1)
                        .sum();
    }

    private static void drawRow(Canvas row, List<Line> cells, int[] widths, int gap) {
        int left = 0;
        for (int column = 0; column < widths.length; column++) {
            if (widths[column] > 0) {
                boolean flushRight = column == 0 || column >= COST_COLUMN;
                row.text(left + (flushRight ? widths[column] - cells.get(column).width() : 0), 0, cells.get(column));
                left += widths[column] + gap;
            }
        }
    }

    private List<Line> heading() {
        String game = view.kit().id();
        return Stream.of(
                        "",
                        game + ".column.move",
                        game + ".column.answer",
                        game + ".column.open",
                        "",
                        "column.best",
                        "column.grade",
                        "column.cost",
                        "column.luck")
                .map(key -> Line.of(key.isEmpty() ? "" : look.words().say(key), Ink.DIM))
                .toList();
    }

    private List<Line> cells(int index, Verdict verdict, boolean chosen) {
        Translator words = look.words();
        String estimate = verdict.exact() ? "" : "≈";
        String best = view.brief(look, verdict.bestMove()).text().replace(" ", "");
        return List.of(
                Line.of((chosen ? "▸" : "") + (index + 1), chosen ? Ink.SELECTED : Ink.DIM),
                view.brief(look, verdict.move()),
                view.briefAnswer(look, variant, verdict.answer()),
                Line.of(brief(verdict.before()) + "→" + brief(verdict.after()), Ink.TEXT),
                Line.EMPTY,
                Line.of(verdict.grade() == Grade.BEST ? "" : best, Ink.TEXT),
                Line.of(
                        words.say(ReviewWording.grade(verdict.choice())),
                        verdict.forced() ? Ink.DIM : ink(verdict.grade())),
                Line.of(words.say(ReviewWording.amount(review.measure(), verdict.cost())), Ink.TEXT),
                Line.of(
                        estimate + words.say(ReviewWording.luck(review.measure(), verdict.luck())),
                        verdict.luck() < -0.005 ? Ink.WARN : Ink.TITLE));
    }

    /** Solid for what is left, shaded for what the answer took away. Counts shrink so fast that they go by their logarithm. */
    private Line bar(Verdict verdict, int cells) {
        double most = review.verdicts().stream()
                .mapToDouble(each -> scaled(Math.max(each.before(), each.after())))
                .max()
                .orElse(1);
        int before = cells == 0 ? 0 : Numerals.barLength(scaled(verdict.before()), most, cells);
        int after = cells == 0 ? 0 : Numerals.barLength(scaled(verdict.after()), most, cells);
        return Line.of("■".repeat(after), Ink.TITLE).plus("·".repeat(Math.max(0, before - after)), Ink.DIM);
    }

    /** The largest boards have a million codes, which would leave no room for the bar. */
    private static String brief(double count) {
        return count < 10_000 ? Long.toString(Math.round(count)) : Math.round(count / 1000) + "k";
    }

    private double scaled(double amount) {
        return review.measure() == Measure.POINTS ? amount : Math.log1p(amount);
    }

    private static Ink ink(Grade grade) {
        return switch (grade) {
            case BEST -> Ink.GOOD;
            case GOOD -> Ink.TEXT;
            case INACCURACY -> Ink.WARN;
            case MISTAKE, BLUNDER -> Ink.BAD;
        };
    }
}
