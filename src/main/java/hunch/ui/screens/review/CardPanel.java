package hunch.ui.screens.review;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Button;
import hunch.base.Lists;
import hunch.base.Message;
import hunch.core.State;
import hunch.review.Card;
import hunch.review.MoveReport;
import hunch.text.review.CardWording;
import hunch.ui.HunchWindow;
import hunch.ui.screens.CardPicture;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.ReviewView;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Blocks;
import hunch.ui.widgets.Controls;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.util.List;

/** Draws the coach's {@link Card} for one move. The review and the drills both use it. */
public record CardPanel<S extends State<S>>(
        HunchWindow window, ReviewView<S> view, MoveReport<S> report, Message label) {
    private static final int WIDEST_TEXT = 48;

    /** Returns the width of a card's frame, which grows with the room. */
    public static int width(TerminalSize room) {
        return PlayArea.sideWidth(room) + 2;
    }

    /** Builds the card's frame, with the button that Enter presses at its foot. */
    public Frame framed(Message title, Button next) {
        return new Frame(window.say(title), column(grow(Widget.of(this::paint)), Controls.centred(List.of(next))))
                .tinted(Ink.ACCENT);
    }

    private void paint(Pen pen) {
        int width = Math.min(WIDEST_TEXT, pen.width());
        CardPicture.Subject<S> subject = new CardPicture.Subject<>(
                report.state(),
                report.graded().move(),
                report.card().better(),
                window.line(label, Ink.DIM),
                window.line(Message.of("review.card.better"), Ink.GOOD));
        List<Blocks> layouts = view.cardPictures(window.appearance(), subject, width).stream()
                .map(picture -> layout(picture, width))
                .toList();
        layouts.stream()
                .filter(layout -> layout.rowsWithGaps() <= pen.height())
                .findFirst()
                .orElse(Lists.last(layouts))
                .paint(pen);
    }

    private Blocks layout(CardPicture picture, int width) {
        Card card = report.card();
        Blocks blocks = new Blocks(width)
                .addText(window.line(card.headline(), report.graded().wellChosen() ? Ink.GOOD : Ink.STRONG))
                .add(picture.rows(), picture.painting())
                .addText(window.line(card.evidence().reason(), Ink.TEXT));
        CardWording.tip(card).ifPresent(tip -> blocks.addText(window.line(tip, Ink.ACCENT)));
        return blocks;
    }
}
