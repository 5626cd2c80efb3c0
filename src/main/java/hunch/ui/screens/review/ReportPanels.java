package hunch.ui.screens.review;

import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.core.State;
import hunch.review.MoveReport;
import hunch.text.review.ReviewWording;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.MoveMarks;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.ScrollingText;
import hunch.ui.widgets.TextBlock;
import hunch.ui.widgets.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The panels under the review's table: why a move got its grade, how it split the secrets, and what was known. */
final class ReportPanels<S extends State<S>> {
    /** The most secrets for which the list of them is shown first, in place of the chart of groups. */
    private static final int FEW_SECRETS = 2;

    /** The least width at which the panel of known facts gets a column of its own. */
    private static final int THREE_COLUMNS_FROM = 130;

    /** A move's report, with the painter of what was known before the move and any sentence about its luck. */
    record Shown<S extends State<S>>(
            MoveReport<S> report, Consumer<Pen> known, Optional<Message> luck, boolean played) {}

    private final Appearance appearance;

    private final ScrollingText text = new ScrollingText();
    private boolean turned;

    ReportPanels(Appearance appearance) {
        this.appearance = appearance;
    }

    /** Scrolls the explanation back to the top, for another move. */
    void reset() {
        text.toTop();
    }

    void bindTurning(Bindings keys) {
        keys.onValue(Shortcut.HORIZONTAL, "key.known", step -> turned = !turned).helpOnly();
    }

    void bindScrolling(Bindings keys) {
        keys.onValue(Shortcut.PAGING, "key.scroll-why", text::page).helpOnly();
    }

    /** Lays out the explanation beside the split and the known facts. In a narrow room the last two share a panel. */
    Component arrange(TerminalSize room, Shown<S> shown, Message title, Line caption) {
        MoveReport<S> report = shown.report();
        SplitPanel<S> split = new SplitPanel<>(appearance, shown);
        if (room.getColumns() >= THREE_COLUMNS_FROM) {
            int third = room.getColumns() / 3;
            return row(
                    grow(costAndProof(room.withRelativeColumns(-2 * third), shown, title)
                            .caption(caption)),
                    wide(third, new Frame(say(split.title()), Widget.of(split::paint))),
                    wide(third, new Frame(say(Message.of("review.known")), Widget.of(shown.known()))));
        }
        int side = (report.options().isEmpty() ? 36 : 40) + (room.getColumns() - 80) / 2;
        boolean showsKnown =
                turned != (report.options().isEmpty() && report.split().secrets() <= FEW_SECRETS);
        Message known = Message.of("review.known");
        Consumer<Pen> painting = showsKnown ? shown.known() : split::paint;
        Frame beside = new Frame(say(showsKnown ? known : split.title()), Widget.of(pen -> {
            painting.accept(pen);
            pen.onClick(() -> turned = !turned);
        }));
        Line other = Line.of("←→ ", Ink.ACCENT).plus(say(showsKnown ? split.title() : known), Ink.DIM);
        return row(
                grow(costAndProof(room.withRelativeColumns(-side), shown, title).caption(caption)),
                wide(side, beside.caption(other)));
    }

    private Frame costAndProof(TerminalSize room, Shown<S> shown, Message title) {
        return new Frame(say(title), text.show(paragraphs(shown, room.withRelative(-Frame.COLUMNS, -Frame.ROWS))));
    }

    private List<Line> paragraphs(Shown<S> shown, TerminalSize room) {
        MoveReport<S> report = shown.report();
        List<Line> paragraphs = new ArrayList<>();
        ReviewWording.cost(report).forEach(sentence -> paragraphs.add(appearance.line(sentence, Ink.TEXT)));
        shown.luck().ifPresent(luck -> paragraphs.add(appearance.line(luck, Ink.DIM)));
        report.card().evidence().proof().stream()
                .map(step -> appearance.line(step, Ink.INFO))
                .reduce((above, below) -> above.plus("\n", Ink.INFO).plus(below))
                .ifPresent(proof ->
                        paragraphs.add(Line.of(MoveMarks.CITED + " ", Ink.INFO).plus(proof)));
        return TextBlock.spacedIfRoom(paragraphs, room);
    }

    private String say(Message message) {
        return appearance.words().say(message);
    }
}
