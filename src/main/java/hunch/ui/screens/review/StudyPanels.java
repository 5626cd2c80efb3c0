package hunch.ui.screens.review;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.review.Explanation;
import hunch.review.MoveStudy;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.ScrollingText;
import hunch.ui.widgets.TextBlock;
import hunch.ui.widgets.Widget;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The panels under the review's table: why a move got its grade, its split, and what was known before it. */
final class StudyPanels<S> {
    /** With no more secrets than this, the list of them says more than a chart of groups. */
    private static final int FEW_SECRETS = 2;

    /** From this size on, what was known has a column of its own. */
    private static final TerminalSize LARGE = new TerminalSize(130, 34);

    private static final int REASON_ROWS = 12;

    /** A study, with the picture of what was known and anything to say of the move's luck. */
    record Shown<S>(MoveStudy<S> study, Consumer<Pen> known, Optional<Message> luck, boolean played) {}

    private final Appearance appearance;
    private final GameKit<S> kit;
    private final ScrollingText why = new ScrollingText();
    private boolean turned;

    StudyPanels(Appearance appearance, GameKit<S> kit) {
        this.appearance = appearance;
        this.kit = kit;
    }

    /** Starts afresh, for another move. */
    void reset() {
        why.toTop();
    }

    void bindTurning(Bindings keys) {
        keys.onValue(Shortcut.HORIZONTAL, "key.known", step -> turned = !turned).helpOnly();
    }

    void bindScrolling(Bindings keys) {
        keys.onValue(Shortcut.PAGING, "key.scroll-why", why::page).helpOnly();
    }

    static boolean isLarge(TerminalSize room) {
        return room.getColumns() >= LARGE.getColumns() && room.getRows() >= LARGE.getRows();
    }

    Frame known(Shown<S> shown) {
        return new Frame(say(Message.of("review.known")), Widget.of(shown.known()));
    }

    /** The reasons above the split, for a large screen. The caption stands under the reasons. */
    Component stacked(TerminalSize room, Shown<S> shown, Message title, Line caption) {
        SplitPanel<S> split = new SplitPanel<>(appearance, kit, shown);
        int rows = room.getRows() - Math.min(REASON_ROWS, room.getRows() / 2);
        return column(
                grow(reasons(room.withRelativeRows(-rows), shown, title).caption(caption)),
                tall(rows, new Frame(say(split.title()), Widget.of(split::paint))));
    }

    /** The reasons beside either the split or what was known. */
    Component sideBySide(TerminalSize room, Shown<S> shown, Message title, Line caption) {
        MoveStudy<S> study = shown.study();
        SplitPanel<S> split = new SplitPanel<>(appearance, kit, shown);
        int side = (study.options().isEmpty() ? 36 : 40) + (room.getColumns() - 80) / 2;
        boolean showsKnown =
                turned != (study.options().isEmpty() && study.split().secrets() <= FEW_SECRETS);
        Message known = Message.of("review.known");
        Consumer<Pen> painting = showsKnown ? shown.known() : split::paint;
        Frame beside = new Frame(say(showsKnown ? known : split.title()), Widget.of(pen -> {
            painting.accept(pen);
            pen.onClick(() -> turned = !turned);
        }));
        Line other = Line.of("←→ ", Ink.ACCENT).plus(say(showsKnown ? split.title() : known), Ink.DIM);
        return row(
                grow(reasons(room.withRelativeColumns(-side), shown, title).caption(caption)),
                wide(side, beside.caption(other)));
    }

    private Frame reasons(TerminalSize room, Shown<S> shown, Message title) {
        return new Frame(say(title), why.show(paragraphs(shown, room.withRelative(-Frame.COLUMNS, -Frame.ROWS))));
    }

    /** The luck follows the reasons where there is room for it. */
    private List<Line> paragraphs(Shown<S> shown, TerminalSize room) {
        List<Line> reasons = paragraphs(shown.study().why());
        List<Line> paragraphs = shown.luck()
                .map(luck -> Lists.plus(reasons, appearance.line(luck, Ink.DIM)))
                .filter(all -> new TextBlock(all).rowsAt(room.getColumns()) <= room.getRows())
                .orElse(reasons);
        return TextBlock.spacedIfRoom(paragraphs, room);
    }

    private List<Line> paragraphs(Explanation explanation) {
        Line proof = paragraph(explanation.evidence().proof(), Ink.INFO);
        boolean cites = proof.width() > 0 && !explanation.evidence().rows().isEmpty();
        return Stream.of(
                        appearance.line(explanation.headline(), Ink.STRONG),
                        paragraph(explanation.evidence().claims(), Ink.TEXT),
                        cites ? Line.of(MoveTable.CITED + " ", Ink.INFO).plus(proof) : proof,
                        paragraph(explanation.comparison(), Ink.TEXT))
                .filter(paragraph -> paragraph.width() > 0)
                .toList();
    }

    private Line paragraph(List<Message> sentences, Ink ink) {
        return sentences.stream()
                .map(sentence -> appearance.line(sentence, ink))
                .reduce((start, next) -> start.plus(" ", ink).plus(next))
                .orElse(Line.EMPTY);
    }

    private String say(Message message) {
        return appearance.words().say(message);
    }
}
