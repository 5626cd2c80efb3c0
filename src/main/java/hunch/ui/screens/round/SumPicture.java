package hunch.ui.screens.round;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.coach.Measure;
import hunch.core.Replay;
import hunch.review.Review;
import hunch.text.Numerals;
import hunch.text.review.ReviewWording;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import java.util.ArrayList;
import java.util.List;

/** Draws how par, the player's choices and luck add up to a round's result, with a bar for each term. */
public final class SumPicture {
    private SumPicture() {}

    /** Returns the picture as lines of exactly {@code width} columns. {@code withBars} adds a bar under each term. */
    public static List<Line> lines(
            Appearance appearance, Review review, Replay<?> replay, int width, boolean withBars) {
        List<ReviewWording.Term> terms = ReviewWording.terms(review);
        double most = Math.max(
                1,
                terms.stream()
                        .mapToDouble(term -> Math.max(term.from(), term.to()))
                        .max()
                        .orElseThrow());
        List<Line> lines = new ArrayList<>();
        for (ReviewWording.Term term : terms) {
            boolean first = lines.isEmpty();
            boolean last = term.equals(Lists.last(terms));
            Line amount = appearance.line(
                    first && !review.exact() ? Message.of("roughly", term.amount()) : term.amount(), Ink.STRONG);
            Line label = appearance.line(
                    first && review.measure() != Measure.CHANCE
                            ? Message.of("remark", term.label(), ReviewWording.unit(review.measure()))
                            : term.label(),
                    last ? Ink.STRONG : Ink.TEXT);
            List<Line> parts = label.wrap(width - amount.width() - 1);
            parts.subList(0, parts.size() - 1).forEach(part -> lines.add(part.padded(width)));
            lines.add(Lists.last(parts).padded(width - amount.width()).plus(amount));
            if (term.name().equals("cost")) {
                ReviewWording.worstMove(review, replay)
                        .ifPresent(worst -> appearance
                                .line(worst, Ink.DIM)
                                .wrap(width - 2)
                                .forEach(part -> lines.add(
                                        Line.of("  ", Ink.DIM).plus(part).padded(width))));
            }
            if (withBars) {
                lines.add(bar(
                        term,
                        most,
                        width,
                        first || last
                                ? Ink.INFO
                                : review.measure().gain(term.from(), term.to()) > 0 ? Ink.GOOD : Ink.BAD));
            }
        }
        return lines;
    }

    private static Line bar(ReviewWording.Term term, double most, int cells, Ink ink) {
        int length = Numerals.barLength(Math.abs(term.to() - term.from()), most, cells);
        int start = Math.min(cells - length, Numerals.barLength(Math.min(term.from(), term.to()), most, cells));
        return Line.of("─".repeat(start), Ink.FAINT)
                .plus("━".repeat(length), ink)
                .plus("─".repeat(cells - start - length), Ink.FAINT);
    }
}
